/* The Sobel edge detector: a nine-point stencil on bytes. */
#include "nests.h"

uint8_t image[48 * 64], edges[48 * 64];

NEST sobel(uint8_t *out, const uint8_t *in, int width, int height) {
    for (int y = 1; y < height - 1; y++)
        for (int x = 1; x < width - 1; x++) {
            const uint8_t *up = in + (y - 1) * width + x, *here = up + width, *down = here + width;
            int across = up[1] - up[-1] + 2 * (here[1] - here[-1]) + down[1] - down[-1];
            int along = down[-1] - up[-1] + 2 * (down[0] - up[0]) + down[1] - up[1];
            out[y * width + x] = (__builtin_abs(across) + __builtin_abs(along)) >> 3;
        }
}

static void initialise(void) {
    FILL(image);
}

static void call_nest(void) { sobel(edges, image, given(64), given(48)); }

static void record_outputs(void) { RECORD(edges); }

int main(void) { return run(0xf7685540); }
