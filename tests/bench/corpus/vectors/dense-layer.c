/* A matrix of signed 8-bit weights times a vector of unsigned activations. */
#include "kernel.h"

enum { INPUTS = 128, OUTPUTS = 12 };
static _Alignas(8) int8_t weights[OUTPUTS * INPUTS];
static _Alignas(8) uint8_t inputs[INPUTS + 8];
static int32_t outputs[OUTPUTS];

KERNEL void layer(int32_t *out, const int8_t *weight, const uint8_t *in, int rows, int columns) {
    for (int row = 0; row < rows; row++) {
        int32_t total = 0;
        for (int column = 0; column < columns; column++) total += weight[row * columns + column] * in[column];
        out[row] = total >> 4;
    }
}

int main(void) {
    uint32_t sum = 0;
    FILL(weights, 8);
    FILL(inputs, 8);
    for (int run = 0; run < 120; run++) {
        layer(outputs, weights, inputs + (run & 8), OUTPUTS - (run & 1), INPUTS - (run & 16));
        sum = sum * 31 + outputs[run % OUTPUTS];
    }
    DIGEST(sum, outputs);
    return (int)(sum >> 1);
}
