/* A histogram equaliser, a Sobel edge filter and a median filter on one image. */
#include "corpus.h"

enum { SIDE = 112 };
static uint8_t image[SIDE * SIDE], edges[SIDE * SIDE], smooth[SIDE * SIDE];

__attribute__((noinline)) void equalise(uint8_t *pixels, int count) {
    int counts[256] = {0};
    uint8_t levels[256];
    for (int i = 0; i < count; i++) counts[pixels[i]]++;
    for (int level = 0, below = 0; level < 256; level++) levels[level] = (below += counts[level]) * 255 / (SIDE * SIDE);
    for (int i = 0; i < count; i++) pixels[i] = levels[pixels[i]];
}

__attribute__((noinline)) void sobel(uint8_t *to, const uint8_t *from, int width, int height) {
    for (int y = 1; y < height - 1; y++)
        for (int x = 1; x < width - 1; x++) {
            const uint8_t *middle = from + y * width + x, *up = middle - width, *down = middle + width;
            int across = up[1] - up[-1] + 2 * (middle[1] - middle[-1]) + down[1] - down[-1];
            int along = down[-1] - up[-1] + 2 * (down[0] - up[0]) + down[1] - up[1];
            int strength = __builtin_abs(across) + __builtin_abs(along);
            to[y * width + x] = strength > 255 ? 255 : strength;
        }
}

__attribute__((noinline)) void median(uint8_t *to, const uint8_t *from, int count) {
    for (int i = 1; i < count - 1; i++) {
        int a = from[i - 1], b = from[i], c = from[i + 1];
        to[i] = a < b ? (b < c ? b : a < c ? c : a) : (a < c ? a : b < c ? c : b);
    }
}

int main(void) {
    paint(image, SIDE, SIDE, 1);
    equalise(image, SIDE * SIDE);
    sobel(edges, image, SIDE, SIDE);
    median(smooth, edges, SIDE * SIDE);
    return mix_bytes(0, smooth, sizeof smooth);
}
