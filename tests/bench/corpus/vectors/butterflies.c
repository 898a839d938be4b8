/* Sums and differences of two halves of an array, halved, as in a transform. */
#include "kernel.h"

static _Alignas(8) int16_t data[768];

KERNEL void butterflies(short *low, short *high, int count) {
    for (int i = 0; i < count; i++) {
        short a = low[i], b = high[i];
        low[i] = a + b;
        high[i] = a - b;
    }
}

int main(void) {
    uint32_t sum = 0;
    FILL(data, 16);
    for (int run = 0; run < 200; run++) {
        butterflies(data, data + 384, 384 - (run & 7));
        data[run] ^= run;
        sum = sum * 31 + data[run + 1];
    }
    DIGEST(sum, data);
    return (int)(sum >> 1);
}
