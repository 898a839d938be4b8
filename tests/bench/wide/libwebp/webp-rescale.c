/* Enlarges an RGB image and shrinks it again. */
#include "wide.h"
#include <src/utils/rescaler_utils.h>

enum { CHANNELS = 3, SMALL = 40, LARGE = 67 };

static uint8_t small[SMALL * SMALL * CHANNELS], large[LARGE * LARGE * CHANNELS];
static rescaler_t work[2 * LARGE * CHANNELS];

static void rescale(const uint8_t *from, int from_side, uint8_t *to, int to_side) {
    WebPRescaler rescaler;
    int stride = from_side * CHANNELS, to_stride = to_side * CHANNELS;
    REQUIRE(WebPRescalerInit(&rescaler, from_side, from_side, to, to_side, to_side, to_stride, CHANNELS, work));
    for (int y = 0; y < from_side;) {
        y += WebPRescalerImport(&rescaler, from_side - y, from + y * stride, stride);
        WebPRescalerExport(&rescaler);
    }
}

int main(void) {
    make_image(small, SMALL, SMALL, CHANNELS);
    for (int round = 0; round < 4; round++) {
        rescale(small, SMALL, large, LARGE);
        rescale(large, LARGE, small, SMALL);
    }
    digest_bytes(small, sizeof small);
    return checksum();
}
