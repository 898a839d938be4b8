// Quicksort that turns to heapsort when it splits badly too often. It is not stable.
#include "../support/words.h"
#include <stdlib.h>

typedef int comparison(const void *, const void *);

enum { SHORT_RUN = 8 };

__attribute__((noinline)) static void swap(char *a, char *b, size_t size) {
    if (is_aligned(a) && is_aligned(b))
        for (; size >= sizeof(word); size -= sizeof(word), a += sizeof(word), b += sizeof(word)) {
            word kept = *(word *)a;
            *(word *)a = *(word *)b, *(word *)b = kept;
        }
    while (size--) {
        char kept = *a;
        *a++ = *b, *b++ = kept;
    }
}

static void sift_down(char *base, size_t root, size_t count, size_t size, comparison *compare) {
    for (size_t child; (child = 2 * root + 1) < count; root = child) {
        if (child + 1 < count && compare(base + child * size, base + (child + 1) * size) < 0) child++;
        if (compare(base + root * size, base + child * size) >= 0) return;
        swap(base + root * size, base + child * size, size);
    }
}

static void heap_sort(char *base, size_t count, size_t size, comparison *compare) {
    for (size_t root = count / 2; count > 1;) {
        if (root) root--;
        else swap(base, base + --count * size, size);
        sift_down(base, root, count, size, compare);
    }
}

static void insertion_sort(char *base, size_t count, size_t size, comparison *compare) {
    for (size_t i = 1; i < count; i++)
        for (char *at = base + i * size; at > base && compare(at - size, at) > 0; at -= size) swap(at - size, at, size);
}

// Returns the final index of the pivot. Both scans stop at equal keys, which splits those evenly.
static size_t partition(char *base, size_t count, size_t size, comparison *compare) {
    swap(base, base + count / 2 * size, size);
    for (size_t low = 1, high = count - 1;; low++, high--) {
        while (low <= high && compare(base + low * size, base) < 0) low++;
        while (low <= high && compare(base + high * size, base) > 0) high--;
        if (low >= high) return swap(base, base + high * size, size), high;
        swap(base + low * size, base + high * size, size);
    }
}

static void sort(char *base, size_t count, size_t size, comparison *compare, int depth_left) {
    while (count > SHORT_RUN) {
        if (depth_left-- == 0) return heap_sort(base, count, size, compare);
        size_t pivot = partition(base, count, size, compare);
        sort(base + (pivot + 1) * size, count - pivot - 1, size, compare, depth_left);
        count = pivot;
    }
    insertion_sort(base, count, size, compare);
}

void qsort(void *base, size_t count, size_t size, comparison *compare) {
    int depth = 0;
    for (size_t rest = count; rest; rest /= 2) depth += 2;
    sort(base, count, size, compare, depth);
}
