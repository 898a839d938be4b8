/* Averages the two channels of interleaved stereo. */
#include "kernel.h"

typedef struct { int16_t left, right; } Frame;
static _Alignas(8) int16_t stereo[1024], mono[512];

KERNEL void downmix(int16_t *out, const Frame *in, int frames) {
    for (int i = 0; i < frames; i++) out[i] = (in[i].left + in[i].right) >> 1;
}

int main(void) {
    uint32_t sum = 0;
    FILL(stereo, 16);
    for (int run = 0; run < 200; run++) {
        downmix(mono, (const Frame *)stereo + (run & 4), 500 - (run & 3));
        sum = sum * 31 + mono[run];
    }
    DIGEST(sum, mono);
    return (int)(sum >> 1);
}
