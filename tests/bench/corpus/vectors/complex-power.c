/* The power of each bin of a spectrum of complex Q15 numbers. */
#include "kernel.h"

static _Alignas(8) int16_t spectrum[2 * 320];
static _Alignas(8) int32_t power[320];

KERNEL void powers(int32_t *out, const int16_t *bins, int count) {
    for (int k = 0; k < count; k++) {
        int re = bins[2 * k], im = bins[2 * k + 1];
        out[k] = re * re + im * im;
    }
}

int main(void) {
    uint32_t sum = 0;
    FILL(spectrum, 15);
    for (int run = 0; run < 200; run++) {
        powers(power, spectrum + (run & 8), 310 - (run & 3));
        sum = sum * 31 + power[run];
    }
    DIGEST(sum, power);
    return (int)(sum >> 1);
}
