/* Livermore loop 12: a first difference. */
#include "livermore.h"

float x[1001], y[1001];

__attribute__((noinline)) void kernel(int n) {
    for (int k = 0; k < n; k++) x[k] = y[k + 1] - y[k];
}

static void reference(int n) {
    for (int k = 0; k < n; k++) V(x[k]) = V(y[k + 1]) - V(y[k]);
}

static void initialise(void) {
    FILL(x, 2, 1);
    FILL(y, 0.5f, 1);
}

static void record_outputs(void) { RECORD(x); }

int main(void) { return run(1000, -6.4223633e+00f); }
