/* The autocorrelation of a frame of speech, at eleven lags. */
#include "kernel.h"

static _Alignas(8) int16_t speech[256];
static int32_t lags[11];

KERNEL void autocorrelate(const int16_t *x, int length, int32_t *r, int order) {
    for (int lag = 0; lag <= order; lag++) {
        int32_t total = 0;
        for (int n = lag; n < length; n++) total += (int32_t)x[n] * x[n - lag];
        r[lag] = total;
    }
}

int main(void) {
    uint32_t sum = 0;
    FILL(speech, 12);
    for (int run = 0; run < 60; run++) {
        autocorrelate(speech + (run & 7), 240, lags, 10 - (run & 1));
        sum = sum * 31 + lags[run % 10];
    }
    DIGEST(sum, lags);
    return (int)(sum >> 1);
}
