/* A transposed recurrence: a recursive blur that runs down each column of an image. */
#include "nests.h"

int16_t image[40 * 60];

NEST smooth(int16_t *p, int width, int height, int weight) {
    for (int x = 0; x < width; x++)
        for (int y = 1; y < height; y++)
            p[y * width + x] += weight * (p[(y - 1) * width + x] - p[y * width + x]) >> 8;
}

static void initialise(void) {
    FILL(image);
}

static void call_nest(void) { smooth(image, given(60), given(40), given(100)); }

static void record_outputs(void) { RECORD(image); }

int main(void) { return run(0xef8223d2); }
