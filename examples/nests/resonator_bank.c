/* A bank of two-pole resonators, all fed by one signal. */
#include "nests.h"

float signal[128], first[20], second[20], bands[20 * 128];

NEST resonate(float *restrict out, const float *in, const float *a1, const float *a2, int count, int n) {
    for (int band = 0; band < count; band++) {
        float last = 0, earlier = 0;
        for (int i = 0; i < n; i++) {
            float now = in[i] + a2[band] * earlier + a1[band] * last;
            out[band * n + i] = now;
            earlier = last, last = now;
        }
    }
}

static void initialise(void) {
    FILL_FLOATS(signal);
    FILL_FLOATS(first);
    FILL_FLOATS(second);
}

static void call_nest(void) { resonate(bands, signal, first, second, given(20), given(128)); }

static void record_outputs(void) { RECORD(bands); }

int main(void) { return run(0xbed3b1b5); }
