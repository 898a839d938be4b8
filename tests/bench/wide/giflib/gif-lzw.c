/* Writes an image as a GIF in memory, and reads it back. */
#include "wide.h"
#include <gif_lib.h>

enum { WIDTH = 128, HEIGHT = 96 };

static GifByteType pixels[WIDTH * HEIGHT], file[2 * WIDTH * HEIGHT];
static int written, consumed;

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int count) {
    memcpy(file + written, bytes, count);
    written += count;
    return count;
}

static int read_bytes(GifFileType *gif, GifByteType *bytes, int count) {
    memcpy(bytes, file + consumed, count);
    consumed += count;
    return count;
}

int main(void) {
    int error;
    make_image(pixels, WIDTH, HEIGHT, 1);
    GifFileType *gif = EGifOpen(NULL, write_bytes, &error);
    REQUIRE(EGifPutScreenDesc(gif, WIDTH, HEIGHT, 4, 0, GifMakeMapObject(16, NULL)));
    REQUIRE(EGifPutImageDesc(gif, 0, 0, WIDTH, HEIGHT, false, NULL));
    for (int y = 0; y < HEIGHT; y++) REQUIRE(EGifPutLine(gif, pixels + y * WIDTH, WIDTH));
    REQUIRE(EGifCloseFile(gif, &error));
    gif = DGifOpen(NULL, read_bytes, &error);
    REQUIRE(gif && DGifSlurp(gif));
    digest_word(written);
    digest_bytes(gif->SavedImages[0].RasterBits, sizeof pixels);
    return checksum();
}
