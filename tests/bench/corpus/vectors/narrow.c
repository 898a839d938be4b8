/* Shifts 32-bit sums down to 16-bit samples, with saturation. */
#include "kernel.h"

static _Alignas(8) int32_t sums[512];
static _Alignas(8) int16_t samples[512];

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

KERNEL void to_samples(int16_t *out, const int32_t *in, size_t count) {
    for (size_t i = 0; i != count; i++) out[i] = MAX(MIN(in[i] >> 8, 32767), -32768);
}

int main(void) {
    uint32_t sum = 0;
    FILL(sums, 25);
    for (int run = 0; run < 200; run++) {
        to_samples(samples, sums + (run & 4), 500 - (run & 3));
        sum = sum * 31 + samples[run];
    }
    DIGEST(sum, samples);
    return (int)(sum >> 1);
}
