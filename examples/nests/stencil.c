/* Smooths an image with a five-point stencil. */
#include "nests.h"

int16_t image[48 * 64], smooth[48 * 64];

NEST blur(int16_t *out, const int16_t *in, int width, int height) {
    for (int y = 1; y < height - 1; y++)
        for (int x = 1; x < width - 1; x++) {
            const int16_t *p = in + y * width + x;
            out[y * width + x] = (p[-1] + p[1] + p[-width] + p[width] + 4 * p[0]) >> 3;
        }
}

static void initialise(void) {
    FILL(image);
}

static void call_nest(void) { blur(smooth, image, given(64), given(48)); }

static void record_outputs(void) { RECORD(smooth); }

int main(void) { return run(0x356b270d); }
