// Random use of the heap: blocks stay aligned and intact, and all merge again at the end.
#include "check.h"

OURS(malloc); OURS(calloc); OURS(realloc); OURS(aligned_alloc); OURS(free);

static void check_filled(const unsigned char *start, size_t size, unsigned char value) {
    for (size_t i = 0; i < size; i++) CHECK(start[i] == value, "byte %zu of %zu", i, size);
}

int main(void) {
    static struct { unsigned char *start; size_t size; } live[251];
    for (int round = 0; round < 200000; round++) {
        unsigned slot = random_below(COUNT(live)), action = random_below(4);
        size_t size = random_below(1 << random_below(13)), alignment = action == 3 ? 16 << random_below(7) : 16;
        unsigned char *start = live[slot].start;
        check_filled(start, live[slot].size, slot);
        if (action == 0) start = our_realloc(start, size);
        else our_free(start), start = action == 1 ? our_malloc(size) : action == 2 ? our_calloc(size, 1) : our_aligned_alloc(alignment, size);
        CHECK(start && (uintptr_t)start % alignment == 0, "%zu bytes at %p", size, start);
        if (action == 0) check_filled(start, size < live[slot].size ? size : live[slot].size, slot);
        if (action == 2) check_filled(start, size, 0);
        live[slot].start = memset(start, slot, live[slot].size = size);
    }
    CHECK(!our_malloc(HEAP_SIZE) && !our_malloc(SIZE_MAX) && !our_calloc(SIZE_MAX / 2 + 2, 2), "too large");
    CHECK(!our_realloc(live[0].start, SIZE_MAX - 8) && !our_aligned_alloc(64, SIZE_MAX - 8), "too large");
    CHECK(!our_aligned_alloc(48, 48), "not a power of two");
    for (size_t slot = 0; slot < COUNT(live); slot++) our_free(live[slot].start);
    CHECK(our_malloc(HEAP_SIZE - 64), "the heap is in pieces");
}
