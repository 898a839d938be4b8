/* Undoes the transforms of lossless WebP: cross-colour, prediction and subtracted green. */
#include "wide.h"
#include <src/dec/vp8li_dec.h>
#include <src/dsp/lossless.h>

enum { WIDTH = 64, HEIGHT = 32, TILE_BITS = 3, PREDICTORS = 14 };

/* The predictors need a spare row above the image. */
static uint32_t rows[(HEIGHT + 1) * WIDTH], tiles[WIDTH * HEIGHT >> 2 * TILE_BITS];
static uint8_t colours[WIDTH * HEIGHT * 3];

int main(void) {
    static const VP8LImageTransformType types[] = {CROSS_COLOR_TRANSFORM, PREDICTOR_TRANSFORM, SUBTRACT_GREEN};
    uint32_t *image = rows + WIDTH;
    VP8LDspInit();
    for (int at = 0; at < WIDTH * HEIGHT; at++) image[at] = random_word();
    for (int at = 0; at < LENGTH(tiles); at++) tiles[at] = (random_word() & 0xff00ff) | at % PREDICTORS << 8;
    for (int round = 0; round < 16; round++) {
        for (int step = 0; step < LENGTH(types); step++) {
            VP8LTransform transform = {types[step], TILE_BITS, WIDTH, HEIGHT, tiles};
            VP8LInverseTransform(&transform, 0, HEIGHT, image, image);
        }
        VP8LConvertFromBGRA(image, WIDTH * HEIGHT, MODE_RGB, colours);
    }
    digest_bytes(colours, sizeof colours);
    return checksum();
}
