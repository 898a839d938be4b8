#include "words.h"

static void copy_downwards(unsigned char *to, const unsigned char *from, size_t size) {
    if (align_together(to, from)) {
        for (; size && !is_aligned(to + size); size--) to[size - 1] = from[size - 1];
        while (size >= sizeof(word)) {
            size -= sizeof(word);
            *(word *)(to + size) = *(const word *)(from + size);
        }
    }
    while (size--) to[size] = from[size];
}

void *memmove(void *to, const void *from, size_t size) {
    if ((uintptr_t)to - (uintptr_t)from >= size) copy_upwards(to, from, size);
    else copy_downwards(to, from, size);
    return to;
}
