/* A convolution in two dimensions, whose window is sized at run time. */
#include "nests.h"

uint8_t image[40 * 40];
int8_t window[9 * 9];
int32_t response[32 * 32];

NEST convolve(int32_t *restrict out, const uint8_t *in, const int8_t *w, int side, int size) {
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            int32_t total = 0;
            for (int i = 0; i < size; i++)
                for (int j = 0; j < size; j++) total += w[i * size + j] * in[(y + i) * (side + size - 1) + x + j];
            out[y * side + x] = total;
        }
}

static void initialise(void) {
    FILL(image);
    FILL(window);
}

static void call_nest(void) { convolve(response, image, window, given(32), given(9)); }

static void record_outputs(void) { RECORD(response); }

int main(void) { return run(0x49f195e8); }
