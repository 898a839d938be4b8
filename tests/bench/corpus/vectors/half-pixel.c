/* Interpolates between neighbouring pixels, as motion compensation does. */
#include "kernel.h"

static _Alignas(8) uint8_t picture[24 * 64], block[16 * 48];

KERNEL void interpolate(uint8_t *restrict to, const uint8_t *restrict from, int stride, int width, int height) {
    for (int y = 0; y < height; y++, from += stride, to += width)
        for (int x = 0; x < width; x++) to[x] = (from[x] + from[x + 1] + 1) >> 1;
}

int main(void) {
    uint32_t sum = 0;
    FILL(picture, 8);
    for (int run = 0; run < 200; run++) {
        interpolate(block, picture + run % 67, 64, 48, 16 - (run & 1));
        sum = sum * 31 + block[run];
    }
    DIGEST(sum, block);
    return (int)(sum >> 1);
}
