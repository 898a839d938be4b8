/* A product of float matrices, added to a third. Each sum must keep its order. */
#include "nests.h"

float a[32][32], b[32][32], c[32][32];

NEST multiply(int n) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            for (int k = 0; k < n; k++) c[i][j] += a[i][k] * b[k][j];
}

static void initialise(void) {
    FILL_FLOATS(a);
    FILL_FLOATS(b);
    FILL_FLOATS(c);
}

static void call_nest(void) { multiply(given(28)); }

static void record_outputs(void) { RECORD(c); }

int main(void) { return run(0x77fde094); }
