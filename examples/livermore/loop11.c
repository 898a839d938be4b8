/* Livermore loop 11: a first sum. */
#include "livermore.h"

float x[1001], y[1001];

__attribute__((noinline)) void kernel(int n) {
    x[0] = y[0];
    for (int k = 1; k < n; k++) x[k] = x[k - 1] + y[k];
}

static void reference(int n) {
    V(x[0]) = V(y[0]);
    for (int k = 1; k < n; k++) V(x[k]) = V(x[k - 1]) + V(y[k]);
}

static void initialise(void) {
    FILL(x, -2, 1);
    FILL(y, 0.5f, 1);
}

static void record_outputs(void) { RECORD(x); }

int main(void) { return run(1001, 8.2516593e+06f); }
