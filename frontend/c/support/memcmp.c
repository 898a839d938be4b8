#include "words.h"

int memcmp(const void *left, const void *right, size_t size) {
    const unsigned char *a = left, *b = right;
    if (is_aligned(a) && is_aligned(b))
        for (; size >= sizeof(word) && *(const word *)a == *(const word *)b; size -= sizeof(word))
            a += sizeof(word), b += sizeof(word);
    for (; size; size--, a++, b++)
        if (*a != *b) return *a - *b;
    return 0;
}

int bcmp(const void *left, const void *right, size_t size) { return memcmp(left, right, size); }
