/* Chooses palettes of several sizes for an RGB image, by median cut. */
#include "wide.h"
#include <gif_lib.h>

enum { WIDTH = 64, HEIGHT = 32, PIXELS = WIDTH * HEIGHT };

int GifQuantizeBuffer(unsigned width, unsigned height, int *colours, GifByteType *red, GifByteType *green,
                      GifByteType *blue, GifByteType *indices, GifColorType *palette);

static GifByteType planes[3 * PIXELS], indices[PIXELS];

int main(void) {
    GifByteType *red = planes, *green = red + PIXELS, *blue = green + PIXELS;
    make_image(planes, WIDTH, 3 * HEIGHT, 1);
    for (int wanted = 4; wanted <= 32; wanted += 4) {
        GifColorType palette[32];
        int colours = wanted;
        REQUIRE(GifQuantizeBuffer(WIDTH, HEIGHT, &colours, red, green, blue, indices, palette));
        digest_bytes(palette, colours * sizeof *palette);
    }
    digest_bytes(indices, sizeof indices);
    return checksum();
}
