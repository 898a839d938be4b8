/* Adds a residual to pixels and clips them, which narrows it. */
#include "kernel.h"

static _Alignas(8) uint8_t pixels[640], result[640];
static _Alignas(8) int16_t residual[640];

#define CLIP(x) ((x) < 0 ? 0 : (x) > 255 ? 255 : (x))

KERNEL void reconstruct(uint8_t *out, const uint8_t *base, const int16_t *change, int count) {
    for (int i = 0; i < count; i++) out[i] = CLIP(base[i] + change[i]);
}

int main(void) {
    uint32_t sum = 0;
    FILL(pixels, 8);
    FILL(residual, 9);
    for (int run = 0; run < 200; run++) {
        reconstruct(result, pixels, residual + (run & 16), 620 - (run & 7));
        sum = sum * 31 + result[run];
    }
    DIGEST(sum, result);
    return (int)(sum >> 1);
}
