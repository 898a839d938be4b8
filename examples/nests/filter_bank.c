/* A bank of decimating FIR filters, as in a subband coder. */
#include "nests.h"

int16_t samples[8 * 24 + 32], subbands[24 * 8];
int8_t taps[8][32];

NEST analyse(int16_t *restrict out, const int16_t *in, int blocks) {
    for (int block = 0; block < blocks; block++)
        for (int band = 0; band < 8; band++) {
            int32_t total = 0;
            for (int k = 0; k < 32; k++) total += taps[band][k] * in[8 * block + k];
            *out++ = total >> 12;
        }
}

static void initialise(void) {
    FILL(samples);
    FILL(taps);
}

static void call_nest(void) { analyse(subbands, samples, given(24)); }

static void record_outputs(void) { RECORD(subbands); }

int main(void) { return run(0x727bef94); }
