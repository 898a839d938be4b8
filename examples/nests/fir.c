/* A Q15 FIR filter: a convolution in one dimension. */
#include "nests.h"

int16_t samples[250 + 32], taps[32], filtered[250];

NEST fir(int16_t *y, const int16_t *x, const int16_t *h, int n, int length) {
    for (int i = 0; i < n; i++) {
        int32_t total = 0;
        for (int k = 0; k < length; k++) total += h[k] * x[i + length - 1 - k];
        y[i] = total >> 15;
    }
}

static void initialise(void) {
    FILL(samples);
    for (int k = 0; k < 32; k++) taps[k] = 8 * random_byte() - 1024;
}

static void call_nest(void) { fir(filtered, samples, taps, given(250), given(31)); }

static void record_outputs(void) { RECORD(filtered); }

int main(void) { return run(0x77d421d9); }
