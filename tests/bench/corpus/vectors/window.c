/* Multiplies samples by a Q15 window. */
#include "kernel.h"

static _Alignas(8) int16_t samples[520], shape[512], windowed[512];

KERNEL void apply_window(int16_t *out, const int16_t *in, const int16_t *window, int length) {
    for (int i = 0; i < length; i++) out[i] = (int16_t)(((int32_t)in[i] * window[i]) >> 15);
}

int main(void) {
    uint32_t sum = 0;
    FILL(samples, 16);
    FILL(shape, 16);
    for (int run = 0; run < 200; run++) {
        apply_window(windowed, samples + (run & 4), shape, 512 - (run & 1));
        sum = sum * 31 + windowed[run];
    }
    DIGEST(sum, windowed);
    return (int)(sum >> 1);
}
