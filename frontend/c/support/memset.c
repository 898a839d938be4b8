#include "words.h"

void *memset(void *start, int value, size_t size) {
    unsigned char *to = start;
    word pattern = (unsigned char)value;
    pattern |= pattern << 8;
    pattern |= pattern << 16;
    for (; size && !is_aligned(to); size--) *to++ = value;
    for (; size >= sizeof(word); size -= sizeof(word), to += sizeof(word)) *(word *)to = pattern;
    while (size--) *to++ = value;
    return start;
}
