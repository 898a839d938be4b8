/* A dense layer of a quantised network: a matrix of bytes times a vector, with a bias. */
#include "nests.h"

int8_t weights[50 * 64], inputs[64];
int16_t biases[50];
int32_t outputs[50];

NEST layer(int32_t *restrict y, const int8_t *w, const int8_t *x, const int16_t *bias, int rows, int columns) {
    for (int i = 0; i < rows; i++) {
        int32_t total = bias[i];
        for (int j = 0; j < columns; j++) total += *w++ * x[j];
        y[i] = total;
    }
}

static void initialise(void) {
    FILL(weights);
    FILL(inputs);
    FILL(biases);
}

static void call_nest(void) { layer(outputs, weights, inputs, biases, given(50), given(64)); }

static void record_outputs(void) { RECORD(outputs); }

int main(void) { return run(0xab1ea0f8); }
