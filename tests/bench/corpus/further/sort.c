/* Quicksort with insertion sort for short runs, a heap sort and binary searches: short loops and recursion. */
#include "corpus.h"

enum { COUNT = 3000 };
static int32_t first[COUNT], second[COUNT];

static void quick_sort(int32_t *items, int count) {
    while (count > 12) {
        int32_t pivot = items[count / 2];
        int low = 0, high = count - 1;
        while (low <= high) {
            while (items[low] < pivot) low++;
            while (items[high] > pivot) high--;
            if (low <= high) { int32_t held = items[low]; items[low++] = items[high]; items[high--] = held; }
        }
        quick_sort(items, high + 1);
        items += low, count -= low;
    }
    for (int i = 1; i < count; i++) {
        int32_t item = items[i];
        int place = i;
        for (; place > 0 && items[place - 1] > item; place--) items[place] = items[place - 1];
        items[place] = item;
    }
}

static void sift(int32_t *heap, int parent, int count) {
    int32_t item = heap[parent];
    for (int child; (child = 2 * parent + 1) < count; parent = child) {
        if (child + 1 < count && heap[child + 1] > heap[child]) child++;
        if (heap[child] <= item) break;
        heap[parent] = heap[child];
    }
    heap[parent] = item;
}

__attribute__((noinline)) int search(const int32_t *items, int count, int32_t wanted) {
    int low = 0;
    while (low < count) {
        int middle = (low + count) / 2;
        if (items[middle] < wanted) low = middle + 1; else count = middle;
    }
    return low;
}

int main(void) {
    uint32_t state = corpus_seed, sum = 0;
    for (int i = 0; i < COUNT; i++) first[i] = next(&state), second[i] = next(&state);
    quick_sort(first, COUNT);
    for (int i = COUNT / 2; i-- > 0;) sift(second, i, COUNT);
    for (int end = COUNT - 1; end > 0; end--) {
        int32_t top = second[0];
        second[0] = second[end], second[end] = top;
        sift(second, 0, end);
    }
    for (int i = 0; i < COUNT; i++) sum = mix(sum, search(first, COUNT, second[i]));
    return sum;
}
