/* The autocorrelation of a frame of speech. Its bounds are triangular. */
#include "nests.h"

int8_t frame[160];
int32_t correlation[17];

NEST correlate(int32_t *r, const int8_t *x, int n, int lags) {
    for (int lag = 0; lag < lags; lag++) {
        r[lag] = 0;
        for (int i = lag; i < n; i++) r[lag] += x[i] * x[i - lag];
    }
}

static void initialise(void) {
    FILL(frame);
}

static void call_nest(void) { correlate(correlation, frame, given(160), given(17)); }

static void record_outputs(void) { RECORD(correlation); }

int main(void) { return run(0x9dcbe778); }
