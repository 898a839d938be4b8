#include "wide.h"
#include <stdio.h>
#include <jpeglib.h>

/* The image is one strip repeated, which is cheaper to make. */
enum { STRIP_HEIGHT = 24 };

/* Encodes an RGB image with the settings that `choose` makes. */
static int encode(int width, int height, void (*choose)(j_compress_ptr)) {
    static unsigned char buffer[32000];
    unsigned char *file = buffer, *strip = malloc(width * STRIP_HEIGHT * 3);
    unsigned long size = sizeof buffer;
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct encoder = {.err = jpeg_std_error(&errors)};
    make_image(strip, width, STRIP_HEIGHT, 3);
    jpeg_create_compress(&encoder);
    jpeg_mem_dest(&encoder, &file, &size);
    encoder.image_width = width;
    encoder.image_height = height;
    encoder.input_components = 3;
    encoder.in_color_space = JCS_RGB;
    jpeg_set_defaults(&encoder);
    choose(&encoder);
    jpeg_start_compress(&encoder, TRUE);
    for (int y = 0; y < height; y++) {
        JSAMPROW row = strip + y % STRIP_HEIGHT * width * 3;
        jpeg_write_scanlines(&encoder, &row, 1);
    }
    jpeg_finish_compress(&encoder);
    digest_bytes(file, size);
    return checksum();
}
