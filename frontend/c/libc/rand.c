// A lagged Fibonacci generator that gives glibc's sequence, so that a program's output can be
// compared with its output on a Linux host.
#include <stdint.h>
#include <stdlib.h>

enum { LONG_LAG = 31, SHORT_LAG = 3, MODULUS = 2147483647, MULTIPLIER = 16807 };

static uint32_t history[LONG_LAG];
static int cursor = -1; // Negative until seeded.

static uint32_t step(void) {
    int oldest = cursor + SHORT_LAG < LONG_LAG ? cursor + SHORT_LAG : cursor + SHORT_LAG - LONG_LAG;
    history[oldest] += history[cursor];
    cursor = cursor + 1 < LONG_LAG ? cursor + 1 : 0;
    return history[oldest];
}

void srand(unsigned seed) {
    int32_t value = seed ? seed : 1;
    for (int i = 0; i < LONG_LAG; i++) {
        history[i] = value;
        // Schrage's method: a product modulo 2^31 - 1 within 32 bits.
        value = value % (MODULUS / MULTIPLIER) * MULTIPLIER - value / (MODULUS / MULTIPLIER) * (MODULUS % MULTIPLIER);
        if (value < 0) value += MODULUS;
    }
    cursor = 0;
    for (int i = 0; i < 10 * LONG_LAG; i++) step();
}

int rand(void) {
    if (cursor < 0) srand(1);
    return step() >> 1;
}
