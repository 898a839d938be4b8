// Word-wise access to memory, on machines where a misaligned access faults.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint32_t __attribute__((may_alias)) word;

static inline bool is_aligned(const void *address) { return (uintptr_t)address % sizeof(word) == 0; }

static inline bool align_together(const void *a, const void *b) {
    return ((uintptr_t)a ^ (uintptr_t)b) % sizeof(word) == 0;
}

// Also right for overlapping ranges when `to` is the lower.
static inline void copy_upwards(unsigned char *to, const unsigned char *from, size_t size) {
    if (align_together(to, from)) {
        for (; size && !is_aligned(to); size--) *to++ = *from++;
        for (; size >= sizeof(word); size -= sizeof(word), to += sizeof(word), from += sizeof(word))
            *(word *)to = *(const word *)from;
    }
    while (size--) *to++ = *from++;
}
