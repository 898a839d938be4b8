/* Reconstructs VP8 macroblocks: prediction, inverse transforms and the loop filter. */
#include "wide.h"
#include <src/dsp/dsp.h>

enum { STRIDE = 128, ROWS = 64, PREDICTORS = 10 };

static uint8_t picture[STRIDE * ROWS], work[18 * BPS];
static int16_t coefficients[512];

static void reconstruct(uint8_t *corner, int choice) {
    uint8_t *block = work + BPS + 8;
    for (int y = -1; y < 16; y++) memcpy(block + y * BPS - 4, corner + y * STRIDE - 4, 24);
    for (int part = 0; part < 16; part++) {
        uint8_t *pixels = block + part / 4 * 4 * BPS + part % 4 * 4;
        VP8PredLuma4[(choice + part) % PREDICTORS](pixels);
        VP8Transform(coefficients + (choice % 16 + part) * 16, pixels, 0);
    }
    for (int y = 0; y < 16; y++) memcpy(corner + y * STRIDE, block + y * BPS, 16);
    VP8HFilter16(corner, STRIDE, 44, 12, 2);
    VP8HFilter16i(corner, STRIDE, 40, 12, 2);
    VP8VFilter16(corner, STRIDE, 44, 12, 2);
    VP8VFilter16i(corner, STRIDE, 40, 12, 2);
}

int main(void) {
    VP8DspInit();
    make_image(picture, STRIDE, ROWS, 1);
    for (int at = 0; at < LENGTH(coefficients); at++) coefficients[at] = ((int)random_below(65) - 32) / (1 + at % 16);
    for (int round = 0; round < 20; round++)
        for (int y = 16; y < ROWS; y += 16)
            for (int x = 16; x < STRIDE - 16; x += 16) reconstruct(picture + y * STRIDE + x, random_below(160));
    digest_bytes(picture, sizeof picture);
    return checksum();
}
