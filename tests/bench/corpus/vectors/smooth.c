/* Smooths a row of pixels with the weights 1, 2, 1. */
#include "kernel.h"

static _Alignas(8) uint8_t row[660], smoothed[660];

KERNEL void smooth(uint8_t *out, const uint8_t *in, int width) {
    for (int x = 1; x < width - 1; x++) out[x] = (in[x - 1] + 2 * in[x] + in[x + 1] + 2) / 4;
}

int main(void) {
    uint32_t sum = 0;
    FILL(row, 8);
    for (int run = 0; run < 200; run++) {
        smooth(smoothed, row + (run & 8), 640 - (run & 3));
        sum = sum * 31 + smoothed[run];
    }
    DIGEST(sum, smoothed);
    return (int)(sum >> 1);
}
