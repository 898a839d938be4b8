/* Livermore loop 6: a general linear recurrence. */
#include "livermore.h"

float w[1001], b[64][64];

__attribute__((noinline)) void kernel(int n) {
    for (int i = 1; i < n; i++) {
        w[i] = 0.01f;
        for (int k = 0; k < i; k++) w[i] += b[k][i] * w[i - k - 1];
    }
}

static void reference(int n) {
    for (int i = 1; i < n; i++) {
        V(w[i]) = 0.01f;
        for (int j = 0; j < i; j++) V(w[i]) += V(b[i - j - 1][i]) * V(w[j]);
    }
}

static void initialise(void) {
    FILL(w, 8, 1);
    FILL(b, 0.03125f, 0.0625f);
}

static void record_outputs(void) { RECORD(w); }

int main(void) { return run(64, 1.3837054e+05f); }
