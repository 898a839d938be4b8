/* Livermore loop 7: a fragment of an equation of state. */
#include "livermore.h"

float x[1001], y[1001], z[1001], u[1001];
float q, r, t;

__attribute__((noinline)) void kernel(int n) {
    for (int k = 0; k < n; k++)
        x[k] = u[k] + r * (z[k] + r * y[k]) +
               t * (u[k + 3] + r * (u[k + 2] + r * u[k + 1]) + t * (u[k + 6] + q * (u[k + 5] + q * u[k + 4])));
}

static void reference(int n) {
    for (int k = 0; k < n; k++) {
        float first = V(u[k]) + r * (V(z[k]) + r * V(y[k]));
        float second = V(u[k + 3]) + r * (V(u[k + 2]) + r * V(u[k + 1]));
        float third = V(u[k + 6]) + q * (V(u[k + 5]) + q * V(u[k + 4]));
        V(x[k]) = first + t * (second + t * third);
    }
}

static void initialise(void) {
    FILL(x, -2, 1);
    FILL(y, 0.5f, 1);
    FILL(z, 0.5f, 1);
    FILL(u, 0.5f, 1);
    FILL(q, 0.5f, 1);
    FILL(r, 0.5f, 1);
    FILL(t, 0.5f, 1);
}

static void record_outputs(void) { RECORD(x); }

int main(void) { return run(995, 1.7242293e+05f); }
