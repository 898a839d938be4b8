/* Livermore loop 4: banded linear equations. */
#include "livermore.h"

/* The last band reaches past the 1,001 elements that the original gives `x`. */
float x[1200], y[1001];

__attribute__((noinline)) void kernel(int n) {
    for (int k = 6; k < 1001; k += (1001 - 7) / 2) {
        int band = k - 6;
        float rest = x[k - 1];
        for (int j = 4; j < n; j += 5) rest -= x[band++] * y[j];
        x[k - 1] = y[4] * rest;
    }
}

static void reference(int n) {
    for (int band = 0; band <= 994; band += 497) {
        volatile float sum = 0;
        for (int j = 0; j < n / 5; j++) sum += V(x[band + j]) * V(y[5 * j + 4]);
        V(x[band + 5]) = V(y[4]) * (V(x[band + 5]) - sum);
    }
}

static void initialise(void) {
    FILL(x, 0.5f, 1);
    FILL(y, 0.5f, 1);
}

static void record_outputs(void) { RECORD(x); }

int main(void) { return run(1001, 1.0983497e+04f); }
