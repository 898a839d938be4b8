/* Chooses a palette for an RGB image, by median cut. */
#include "wide.h"
#include <gif_lib.h>

enum { WIDTH = 96, HEIGHT = 64, PIXELS = WIDTH * HEIGHT };

int GifQuantizeBuffer(unsigned width, unsigned height, int *colours, GifByteType *red, GifByteType *green,
                      GifByteType *blue, GifByteType *indices, GifColorType *palette);

static GifByteType planes[3 * PIXELS], indices[PIXELS];

int main(void) {
    GifColorType palette[32];
    int colours = LENGTH(palette);
    make_image(planes, WIDTH, 3 * HEIGHT, 1);
    REQUIRE(GifQuantizeBuffer(WIDTH, HEIGHT, &colours, planes, planes + PIXELS, planes + 2 * PIXELS, indices, palette));
    digest_bytes(palette, sizeof palette);
    digest_bytes(indices, sizeof indices);
    return checksum();
}
