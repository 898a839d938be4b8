/* Solves Broyden's tridiagonal system of nonlinear equations, by Powell's hybrid method. */
#include "wide.h"
#include <cminpack.h>

enum { UNKNOWNS = 24 };

static float work[UNKNOWNS * (3 * UNKNOWNS + 13) / 2];

static int equations(void *unused, int count, const float *x, float *values, int flag) {
    for (int at = 0; at < count; at++) {
        float before = at > 0 ? x[at - 1] : 0, after = at + 1 < count ? x[at + 1] : 0;
        values[at] = (3 - 2 * x[at]) * x[at] - before - 2 * after + 1;
    }
    return 0;
}

int main(void) {
    for (int round = 0; round < 4; round++) {
        float x[UNKNOWNS], values[UNKNOWNS];
        for (int at = 0; at < UNKNOWNS; at++) x[at] = -1 - random_below(100) * 0.01f;
        REQUIRE(shybrd1(equations, NULL, UNKNOWNS, x, values, 1e-4f, work, LENGTH(work)) == 1);
        digest_bytes(x, sizeof x);
    }
    return checksum();
}
