/* Livermore loop 13: particles in cells, in two dimensions. */
#include "livermore.h"

float p[512][4], b[64][64], c[64][64], h[64][64], y[1001], z[1001];
int e[96], f[96];

__attribute__((noinline)) void kernel(int n) {
    for (int k = 0; k < n; k++) {
        int i1 = (int)p[k][0] & 63;
        int j1 = (int)p[k][1] & 63;
        p[k][2] += b[j1][i1];
        p[k][3] += c[j1][i1];
        p[k][0] += p[k][2];
        p[k][1] += p[k][3];
        int i2 = (int)p[k][0] & 63;
        int j2 = (int)p[k][1] & 63;
        p[k][0] += y[i2 + 32];
        p[k][1] += z[j2 + 32];
        i2 += e[i2 + 32];
        j2 += f[j2 + 32];
        h[j2][i2] += 1;
    }
}

static void reference(int n) {
    for (int k = 0; k < n; k++) {
        volatile float *position = p[k], *velocity = p[k] + 2;
        int i = (int)position[0] % 64, j = (int)position[1] % 64;
        position[0] += velocity[0] += V(b[j][i]);
        position[1] += velocity[1] += V(c[j][i]);
        i = (int)position[0] % 64;
        j = (int)position[1] % 64;
        position[0] += V(y[i + 32]);
        position[1] += V(z[j + 32]);
        V(h[j + V(f[j + 32])][i + V(e[i + 32])]) += 1;
    }
}

static void initialise(void) {
    /* Every sum is exact, so reassociation cannot move a particle to another cell. */
    FILL(p, 1, 64);
    FILL(b, 0.5f, 1);
    FILL(c, 0.5f, 1);
    FILL(h, 0.5f, 1);
    FILL(y, 0.5f, 1);
    FILL(z, 0.5f, 1);
    /* Each step is towards the middle, to stay on the grid. */
    for (int i = 0; i < 96; i++) {
        int inwards = i < 64 ? 1 : -1;
        e[i] = inwards * (int)(random_12_bits() & 3);
        f[i] = inwards * (int)(random_12_bits() & 3);
    }
    /* Some neighbours share a cell, so that the updates of `h` must keep their order. */
    for (int k = 1; k < 64; k += 5)
        for (int i = 0; i < 4; i++) p[k][i] = p[k - 1][i];
}

static void record_outputs(void) {
    RECORD(p);
    RECORD(h);
}

int main(void) { return run(64, 1.2525585e+06f); }
