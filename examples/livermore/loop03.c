/* Livermore loop 3: an inner product. */
#include "livermore.h"

float x[1001], z[1001];
float q;

__attribute__((noinline)) void kernel(int n) {
    float sum = 0;
    for (int k = 0; k < n; k++) sum += z[k] * x[k];
    q = sum;
}

static void reference(int n) {
    V(q) = 0;
    for (int k = 0; k < n; k++) V(q) += V(z[k]) * V(x[k]);
}

static void initialise(void) {
    FILL(x, 0.5f, 1);
    FILL(z, 0.5f, 1);
    FILL(q, 0.5f, 1);
}

static void record_outputs(void) { RECORD(q); }

int main(void) { return run(1001, 1.0052116e+03f); }
