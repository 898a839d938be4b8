/* The absolute difference of two frames, for finding motion. */
#include "kernel.h"

static _Alignas(8) uint8_t before[900], after[900], motion[900];

struct Plane { uint8_t *pixels; int size; };

KERNEL void differ(struct Plane out, const struct Plane *a, const struct Plane *b) {
    const uint8_t *first = a->pixels, *second = b->pixels;
    for (int i = 0; i < out.size; i++) out.pixels[i] = first[i] > second[i] ? first[i] - second[i] : second[i] - first[i];
}

int main(void) {
    uint32_t sum = 0;
    FILL(before, 8);
    FILL(after, 8);
    for (int run = 0; run < 200; run++) {
        struct Plane old = {before + (run & 16), 0}, new = {after, 0};
        differ((struct Plane){motion, 880 - run % 7}, &old, &new);
        sum = sum * 31 + motion[run];
    }
    DIGEST(sum, motion);
    return (int)(sum >> 1);
}
