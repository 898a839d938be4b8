/* A product of flattened integer matrices, which may overlap. */
#include "nests.h"

uint32_t left[30 * 30], right[30 * 30], product[30 * 30];

NEST multiply(uint32_t *c, const uint32_t *a, const uint32_t *b, int n) {
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            c[i * n + j] = 0;
            for (int k = 0; k < n; k++) c[i * n + j] += a[i * n + k] * b[k * n + j];
        }
}

static void initialise(void) {
    FILL(left);
    FILL(right);
}

static void call_nest(void) { multiply(product, left, right, given(30)); }

static void record_outputs(void) { RECORD(product); }

int main(void) { return run(0xf9d77838); }
