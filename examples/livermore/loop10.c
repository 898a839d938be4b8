/* Livermore loop 10: differences of predictors. */
#include "livermore.h"

float px[101][25], cx[101][25];

__attribute__((noinline)) void kernel(int n) {
    for (int i = 0; i < n; i++) {
        float d0 = cx[i][4];
        float d1 = d0 - px[i][4];
        px[i][4] = d0;
        float d2 = d1 - px[i][5];
        px[i][5] = d1;
        float d3 = d2 - px[i][6];
        px[i][6] = d2;
        float d4 = d3 - px[i][7];
        px[i][7] = d3;
        float d5 = d4 - px[i][8];
        px[i][8] = d4;
        float d6 = d5 - px[i][9];
        px[i][9] = d5;
        float d7 = d6 - px[i][10];
        px[i][10] = d6;
        float d8 = d7 - px[i][11];
        px[i][11] = d7;
        px[i][13] = d8 - px[i][12];
        px[i][12] = d8;
    }
}

static void reference(int n) {
    for (int i = 0; i < n; i++) {
        float difference = V(cx[i][4]);
        for (int j = 4; j <= 13; j++) {
            float old = V(px[i][j]);
            V(px[i][j]) = difference;
            difference -= old;
        }
    }
}

static void initialise(void) {
    FILL(px, 0.5f, 1);
    FILL(cx, 16, 1);
}

static void record_outputs(void) { RECORD(px); }

int main(void) { return run(101, 2.2508043e+05f); }
