// Blocks tile the heap, and each knows its neighbours' places, so a freed block merges with both.
// Free blocks wait in bins by size.
#include "host.h"
#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct block {
    size_t size_below; // Zero for the lowest block.
    size_t size;       // With the header, plus IN_USE.
    struct block *next, *previous; // In a block in use, the payload starts here.
} block;

enum { ALIGNMENT = 16, HEADER = offsetof(block, next), IN_USE = 1, EXACT_BINS = 16, BINS = 32 };

static block *bins[BINS];
static uint32_t occupied_bins;
static bool heap_is_open;

static uintptr_t round_up(uintptr_t value, size_t alignment) { return (value + alignment - 1) & -alignment; }
static size_t size_of(const block *b) { return b->size & ~(size_t)IN_USE; }
static block *at_offset(void *start, ptrdiff_t offset) { return (block *)((char *)start + offset); }
static block *above(block *b) { return at_offset(b, size_of(b)); }
static void *payload_of(block *b) { return at_offset(b, HEADER); }
static block *block_of(void *payload) { return at_offset(payload, -HEADER); }

// One bin for each small size, then one for each power of two.
static int bin_of(size_t size) {
    size_t units = size / ALIGNMENT;
    if (units < EXACT_BINS) return units;
    int bin = EXACT_BINS + __builtin_clzl(EXACT_BINS) - __builtin_clzl(units);
    return bin < BINS ? bin : BINS - 1;
}

static void set_size(block *b, size_t size, size_t in_use) {
    b->size = size | in_use;
    above(b)->size_below = size;
}

__attribute__((noinline)) static void take_from_bin(block *b) {
    int bin = bin_of(b->size);
    if (b->next) b->next->previous = b->previous;
    if (b->previous) b->previous->next = b->next;
    else if (!(bins[bin] = b->next)) occupied_bins &= ~(1u << bin);
}

__attribute__((noinline)) static void release(block *b) {
    size_t size = size_of(b);
    block *upper = above(b), *lower = at_offset(b, -b->size_below);
    if (!(upper->size & IN_USE)) take_from_bin(upper), size += upper->size;
    if (lower != b && !(lower->size & IN_USE)) take_from_bin(lower), size += lower->size, b = lower;
    set_size(b, size, 0);

    int bin = bin_of(size);
    b->previous = NULL;
    b->next = bins[bin];
    if (b->next) b->next->previous = b;
    bins[bin] = b;
    occupied_bins |= 1u << bin;
}

// Returns the upper part. Both are in use.
static block *split(block *b, size_t size) {
    size_t rest = size_of(b) - size;
    set_size(b, size, IN_USE);
    set_size(above(b), rest, IN_USE);
    return above(b);
}

static void *shrink(block *b, size_t size) {
    if (size_of(b) - size >= sizeof(block)) release(split(b, size));
    return payload_of(b);
}

// The simulator raises this to give a stored image more memory.
char *__mdlc_heap_limit = __mdlc_heap_end;

// One free block, under an empty one that stays in use and so ends every merge.
static void open_heap(void) {
    heap_is_open = true;
    uintptr_t start = round_up((uintptr_t)__mdlc_heap_start + HEADER, ALIGNMENT);
    uintptr_t end = (uintptr_t)__mdlc_heap_limit & -(uintptr_t)ALIGNMENT;
    if (end < start + sizeof(block)) return;
    block *all = block_of((void *)start);
    all->size_below = 0;
    set_size(all, end - start, IN_USE);
    above(all)->size = IN_USE;
    release(all);
}

// A request that would overflow gets a size that no block has.
static size_t block_size_for(size_t request) {
    return request > PTRDIFF_MAX ? SIZE_MAX : round_up((request ? request : 1) + HEADER, ALIGNMENT);
}

void *malloc(size_t request) {
    if (!heap_is_open) open_heap();
    size_t size = block_size_for(request);
    for (uint32_t choices = occupied_bins & UINT32_MAX << bin_of(size); choices; choices &= choices - 1)
        for (block *b = bins[__builtin_ctz(choices)]; b; b = b->next)
            if (b->size >= size) {
                take_from_bin(b);
                b->size |= IN_USE;
                return shrink(b, size);
            }
    errno = ENOMEM;
    return NULL;
}

void free(void *payload) {
    if (payload) release(block_of(payload));
}

void *calloc(size_t count, size_t size) {
    size_t total;
    void *payload = malloc(__builtin_mul_overflow(count, size, &total) ? SIZE_MAX : total);
    return payload ? memset(payload, 0, total) : NULL;
}

void *realloc(void *payload, size_t request) {
    if (!payload) return malloc(request);
    block *b = block_of(payload), *upper = above(b);
    size_t size = block_size_for(request);
    if (size > size_of(b) && !(upper->size & IN_USE) && size <= size_of(b) + upper->size) {
        take_from_bin(upper);
        set_size(b, size_of(b) + upper->size, IN_USE);
    }
    if (size <= size_of(b)) return shrink(b, size);

    void *moved = malloc(request);
    if (moved) memcpy(moved, payload, size_of(b) - HEADER), release(b);
    return moved;
}

void *aligned_alloc(size_t alignment, size_t request) {
    if (alignment == 0 || alignment & (alignment - 1)) return errno = EINVAL, NULL;
    if (alignment <= ALIGNMENT) return malloc(request);
    size_t size = block_size_for(request), padded;
    void *start = malloc(__builtin_add_overflow(size, alignment + sizeof(block), &padded) ? SIZE_MAX : padded);
    if (!start) return NULL;
    // The gap below the aligned block must be able to stand as a free block.
    block *aligned = split(block_of(start), round_up((uintptr_t)start + sizeof(block), alignment) - (uintptr_t)start);
    release(block_of(start));
    return shrink(aligned, size);
}
