/* Adds a constant to pixels in place, and clamps them. */
#include "kernel.h"

static _Alignas(8) uint8_t image[1024];

KERNEL void brighten(uint8_t *pixels, int count, uint8_t amount) {
    for (int i = 0; i < count; i++) {
        unsigned level = pixels[i] + amount;
        pixels[i] = level > 255 ? 255 : level;
    }
}

int main(void) {
    uint32_t sum = 0;
    FILL(image, 7);
    for (int run = 0; run < 200; run++) {
        brighten(image + run % 9, 1000, run & 1);
        sum = sum * 31 + image[run];
    }
    DIGEST(sum, image);
    return (int)(sum >> 1);
}
