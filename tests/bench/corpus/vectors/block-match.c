/* Sums absolute differences over blocks of 16 by 16 pixels, at any offset. */
#include "kernel.h"

static _Alignas(8) uint8_t current[16 * 16], reference[40 * 40];

KERNEL int mismatch(const uint8_t *block, const uint8_t *candidate, int stride) {
    int total = 0;
    for (int row = 0; row < 16; row++) {
        for (int column = 0; column < 16; column++) total += __builtin_abs(block[column] - candidate[column]);
        block += 16;
        candidate += stride;
    }
    return total;
}

int main(void) {
    uint32_t sum = 0;
    FILL(current, 8);
    FILL(reference, 8);
    for (int run = 0; run < 576; run++) sum = sum * 31 + mismatch(current, reference + run / 24 * 40 + run % 24, 40);
    return (int)(sum >> 1);
}
