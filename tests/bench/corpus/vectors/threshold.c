/* Makes a mask of the pixels above a level. */
#include "kernel.h"

static _Alignas(8) uint8_t grey[800], mask[800];

KERNEL void threshold(uint8_t *mask, const uint8_t *grey, uint8_t level, int count) {
    for (int i = 0; i < count; i++) {
        if (grey[i] > level) mask[i] = 255;
        else mask[i] = 0;
    }
}

int main(void) {
    uint32_t sum = 0;
    FILL(grey, 8);
    for (int run = 0; run < 200; run++) {
        threshold(mask, grey, run, 800 - (run & 7));
        sum = sum * 31 + mask[run];
    }
    DIGEST(sum, mask);
    return (int)(sum >> 1);
}
