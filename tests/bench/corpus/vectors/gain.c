/* Scales samples by a Q15 gain, with rounding and saturation. */
#include "kernel.h"

static _Alignas(8) int16_t input[512], output[512];

static inline int16_t saturate(int32_t value) {
    if (value > INT16_MAX) return INT16_MAX;
    if (value < INT16_MIN) return INT16_MIN;
    return (int16_t)value;
}

KERNEL void scale(int16_t *to, const int16_t *from, int16_t gain, size_t count) {
    while (count--) *to++ = saturate((*from++ * gain + 0x4000) >> 15);
}

int main(void) {
    uint32_t sum = 0;
    FILL(input, 16);
    for (int run = 0; run < 200; run++) {
        scale(output, input, (int16_t)(run * 321), 512 - (run & 7));
        sum = sum * 31 + output[run];
    }
    DIGEST(sum, output);
    return (int)(sum >> 1);
}
