/* Livermore loop 8: integration by the alternating direction implicit method. */
#include "livermore.h"

float u1[2][101][5], u2[2][101][5], u3[2][101][5], du1[101], du2[101], du3[101];
float a11, a12, a13, a21, a22, a23, a31, a32, a33, sig;

__attribute__((noinline)) void kernel(int n) {
    for (int kx = 1; kx < 3; kx++)
        for (int ky = 1; ky < n; ky++) {
            du1[ky] = u1[0][ky + 1][kx] - u1[0][ky - 1][kx];
            du2[ky] = u2[0][ky + 1][kx] - u2[0][ky - 1][kx];
            du3[ky] = u3[0][ky + 1][kx] - u3[0][ky - 1][kx];
            u1[1][ky][kx] = u1[0][ky][kx] + a11 * du1[ky] + a12 * du2[ky] + a13 * du3[ky] +
                            sig * (u1[0][ky][kx + 1] - 2 * u1[0][ky][kx] + u1[0][ky][kx - 1]);
            u2[1][ky][kx] = u2[0][ky][kx] + a21 * du1[ky] + a22 * du2[ky] + a23 * du3[ky] +
                            sig * (u2[0][ky][kx + 1] - 2 * u2[0][ky][kx] + u2[0][ky][kx - 1]);
            u3[1][ky][kx] = u3[0][ky][kx] + a31 * du1[ky] + a32 * du2[ky] + a33 * du3[ky] +
                            sig * (u3[0][ky][kx + 1] - 2 * u3[0][ky][kx] + u3[0][ky][kx - 1]);
        }
}

static void reference(int n) {
    volatile float (*u[])[101][5] = {u1, u2, u3}, *du[] = {du1, du2, du3};
    float a[3][3] = {{a11, a12, a13}, {a21, a22, a23}, {a31, a32, a33}};
    for (int kx = 1; kx < 3; kx++)
        for (int ky = 1; ky < n; ky++) {
            for (int i = 0; i < 3; i++) du[i][ky] = u[i][0][ky + 1][kx] - u[i][0][ky - 1][kx];
            for (int i = 0; i < 3; i++) {
                volatile float *old = &u[i][0][ky][kx];
                u[i][1][ky][kx] = old[0] + sig * (old[1] - 2 * old[0] + old[-1]);
                for (int j = 0; j < 3; j++) u[i][1][ky][kx] += a[i][j] * du[j][ky];
            }
        }
}

static void initialise(void) {
    FILL(u1, 0.5f, 1);
    FILL(u2, 0.5f, 1);
    FILL(u3, 0.5f, 1);
    FILL(du1, 0.5f, 1);
    FILL(du2, 0.5f, 1);
    FILL(du3, 0.5f, 1);
    float *scalars[] = {&a11, &a12, &a13, &a21, &a22, &a23, &a31, &a32, &a33, &sig};
    for (int i = 0; i < 10; i++) fill(scalars[i], 1, 0.25f, 0.5f);
}

static void record_outputs(void) {
    RECORD(u1);
    RECORD(u2);
    RECORD(u3);
    RECORD(du1);
    RECORD(du2);
    RECORD(du3);
}

int main(void) { return run(100, 5.0304166e+04f); }
