/* Interleaves two channels. */
#include "kernel.h"

static _Alignas(8) int16_t left[400], right[400], stereo[800];

KERNEL void interleave(int16_t *restrict out, const int16_t *first, const int16_t *second, unsigned frames) {
    for (unsigned i = 0; i < frames; i++) {
        *out++ = first[i];
        *out++ = second[i];
    }
}

int main(void) {
    uint32_t sum = 0;
    FILL(left, 16);
    FILL(right, 16);
    for (int run = 0; run < 200; run++) {
        interleave(stereo, left + (run & 4), right, 390 - (run & 7));
        sum = sum * 31 + stereo[run];
    }
    DIGEST(sum, stereo);
    return (int)(sum >> 1);
}
