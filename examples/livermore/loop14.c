/* Livermore loop 14: particles in cells, in one dimension. */
#include "livermore.h"

float grd[1001], ex[1001], dex[1001], ex1[1001], dex1[1001], vx[1001], xx[1001], xi[1001], rx[1001], rh[2049];
int ix[1001], ir[1001];
float flx;

__attribute__((noinline)) void kernel(int n) {
    for (int k = 0; k < n; k++) {
        vx[k] = 0;
        xx[k] = 0;
        ix[k] = (int)grd[k];
        xi[k] = ix[k];
        ex1[k] = ex[ix[k] - 1];
        dex1[k] = dex[ix[k] - 1];
    }
    for (int k = 0; k < n; k++) {
        vx[k] = vx[k] + ex1[k] + (xx[k] - xi[k]) * dex1[k];
        xx[k] = xx[k] + vx[k] + flx;
        ir[k] = (int)xx[k];
        rx[k] = xx[k] - ir[k];
        ir[k] = (ir[k] & 2047) + 1;
        xx[k] = rx[k] + ir[k];
    }
    for (int k = 0; k < n; k++) {
        rh[ir[k] - 1] += 1 - rx[k];
        rh[ir[k]] += rx[k];
    }
}

static void reference(int n) {
    for (int k = 0; k < n; k++) {
        int from = (int)V(grd[k]);
        float field = V(ex[from - 1]), slope = V(dex[from - 1]);
        float velocity = field - from * slope, position = velocity + flx;
        int to = (int)position % 2048 + 1;
        float fraction = position - (int)position;
        V(ix[k]) = from;
        V(xi[k]) = from;
        V(ex1[k]) = field;
        V(dex1[k]) = slope;
        V(vx[k]) = velocity;
        V(ir[k]) = to;
        V(rx[k]) = fraction;
        V(xx[k]) = to + fraction;
        V(rh[to - 1]) += 1 - fraction;
        V(rh[to]) += fraction;
    }
}

static void initialise(void) {
    /* Every sum and product is exact, so reassociation cannot move a particle to another cell. */
    FILL(grd, 1, 512);
    FILL(dex, -1.5f, 1);
    FILL(ex, 0.5f, 1);
    FILL(rh, 0.5f, 1);
    FILL(flx, 0.5f, 1);
    for (int k = 0; k < 1001; k++) {
        ex1[k] = dex1[k] = vx[k] = xx[k] = xi[k] = rx[k] = -2;
        ix[k] = ir[k] = -2;
    }
    /* Some neighbours share a cell, so that the updates of `rh` must keep their order. */
    for (int k = 1; k < 1001; k += 5) grd[k] = grd[k - 1];
}

static void record_outputs(void) {
    RECORD(ex1);
    RECORD(dex1);
    RECORD(vx);
    RECORD(xx);
    RECORD(xi);
    RECORD(rx);
    RECORD(rh);
    for (int k = 0; k < 1001; k++) {
        float cells[] = {ix[k], ir[k]};
        RECORD(cells);
    }
}

int main(void) { return run(1001, 2.1966673e+07f); }
