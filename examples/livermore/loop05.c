/* Livermore loop 5: tridiagonal elimination, below the diagonal. */
#include "livermore.h"

float x[1001], y[1001], z[1001];

__attribute__((noinline)) void kernel(int n) {
    for (int i = 1; i < n; i++) x[i] = z[i] * (y[i] - x[i - 1]);
}

static void reference(int n) {
    for (int i = 1; i < n; i++) V(x[i]) = V(z[i]) * (V(y[i]) - V(x[i - 1]));
}

static void initialise(void) {
    FILL(x, -2, 1);
    FILL(y, 2, 1);
    FILL(z, 0.25f, 0.5f);
}

static void record_outputs(void) { RECORD(x); }

int main(void) { return run(1001, 1.3550810e+04f); }
