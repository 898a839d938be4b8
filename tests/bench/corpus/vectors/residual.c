/* Subtracts a prediction from pixels, which widens them. */
#include "kernel.h"

static _Alignas(8) uint8_t actual[640], predicted[640];
static _Alignas(8) int16_t residual[640];

KERNEL void subtract(int16_t *difference, const uint8_t *source, const uint8_t *prediction, int count) {
    for (int i = 0; i < count; ++i) difference[i] = source[i] - prediction[i];
}

int main(void) {
    uint32_t sum = 0;
    FILL(actual, 8);
    FILL(predicted, 8);
    for (int run = 0; run < 200; run++) {
        subtract(residual, actual, predicted + (run & 8), 624 - (run & 3));
        sum = sum * 31 + residual[run];
    }
    DIGEST(sum, residual);
    return (int)(sum >> 1);
}
