#include <stdlib.h>

void *bsearch(const void *key, const void *base, size_t count, size_t size, int (*compare)(const void *, const void *)) {
    for (; count; count /= 2) {
        char *middle = (char *)base + count / 2 * size;
        int order = compare(key, middle);
        if (order == 0) return middle;
        if (order > 0) base = middle + size, count--;
    }
    return NULL;
}
