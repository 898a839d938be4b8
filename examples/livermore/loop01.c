/* Livermore loop 1: a fragment of hydrodynamics. */
#include "livermore.h"

float x[1001], y[1001], z[1023];
float q, r, t;

__attribute__((noinline)) void kernel(int n) {
    for (int k = 0; k < n; k++) x[k] = q + y[k] * (r * z[k + 10] + t * z[k + 11]);
}

static void reference(int n) {
    for (int k = 0; k < n; k++) V(x[k]) = q + V(y[k]) * (r * V(z[k + 10]) + t * V(z[k + 11]));
}

static void initialise(void) {
    FILL(x, -2, 1);
    FILL(y, 0.5f, 1);
    FILL(z, 0.5f, 1);
    FILL(q, 0.5f, 1);
    FILL(r, 0.5f, 1);
    FILL(t, 0.5f, 1);
}

static void record_outputs(void) { RECORD(x); }

int main(void) { return run(1001, 5.8939971e+04f); }
