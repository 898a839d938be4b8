/* Livermore loop 9: integration of predictors. */
#include "livermore.h"

float px[101][25];
float c0, dm22, dm23, dm24, dm25, dm26, dm27, dm28;

__attribute__((noinline)) void kernel(int n) {
    for (int i = 0; i < n; i++)
        px[i][0] = dm28 * px[i][12] + dm27 * px[i][11] + dm26 * px[i][10] + dm25 * px[i][9] + dm24 * px[i][8] +
                   dm23 * px[i][7] + dm22 * px[i][6] + c0 * (px[i][4] + px[i][5]) + px[i][2];
}

static void reference(int n) {
    float weights[] = {c0, c0, dm22, dm23, dm24, dm25, dm26, dm27, dm28};
    for (int i = 0; i < n; i++) {
        V(px[i][0]) = V(px[i][2]);
        for (int j = 0; j < 9; j++) V(px[i][0]) += weights[j] * V(px[i][4 + j]);
    }
}

static void initialise(void) {
    FILL(px, 0.5f, 1);
    float *scalars[] = {&c0, &dm22, &dm23, &dm24, &dm25, &dm26, &dm27, &dm28};
    for (int i = 0; i < 8; i++) fill(scalars[i], 1, 0.5f, 1);
}

static void record_outputs(void) { RECORD(px); }

int main(void) { return run(101, 5.6574895e+04f); }
