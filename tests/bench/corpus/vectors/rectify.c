/* Limits 8-bit activations to a range, as a quantised network does. */
#include "kernel.h"

static _Alignas(8) int8_t activations[768], limited[768];

KERNEL void limit(const int8_t *in, int8_t *out, int32_t size, int8_t least, int8_t most) {
    for (int32_t i = 0; i < size; i++) {
        int8_t value = in[i];
        value = value < least ? least : value;
        out[i] = value > most ? most : value;
    }
}

int main(void) {
    uint32_t sum = 0;
    FILL(activations, 8);
    for (int run = 0; run < 200; run++) {
        limit(activations, limited, 768 - run % 11, -run / 4, run / 2);
        sum = sum * 31 + limited[run];
    }
    DIGEST(sum, limited);
    return (int)(sum >> 1);
}
