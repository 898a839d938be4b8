/* Livermore loop 2: an excerpt from the incomplete Cholesky conjugate gradient method. */
#include "livermore.h"

float x[1001], v[1001];

__attribute__((noinline)) void kernel(int n) {
    int end = 0;
    for (int length = n; length > 0; length /= 2) {
        int start = end;
        end += length;
        int i = end;
        for (int k = start + 1; k < end; k += 2) x[i++] = x[k] - v[k] * x[k - 1] - v[k + 1] * x[k + 1];
    }
}

static void reference(int n) {
    for (int start = 0; n > 0; start += n, n /= 2)
        for (int pair = 0; pair < n / 2; pair++) {
            int k = start + 2 * pair + 1;
            V(x[start + n + pair]) = V(x[k]) - V(v[k]) * V(x[k - 1]) - V(v[k + 1]) * V(x[k + 1]);
        }
}

static void initialise(void) {
    FILL(x, 0.5f, 1);
    FILL(v, 0.125f, 0.25f);
}

static void record_outputs(void) { RECORD(x); }

int main(void) { return run(101, 1.5437394e+04f); }
