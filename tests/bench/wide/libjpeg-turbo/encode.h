/* Encodes an RGB image with the settings that `choose` makes. */
#include "wide.h"
#include <stdio.h>
#include <jpeglib.h>

static int encode(int width, int height, void (*choose)(j_compress_ptr)) {
    static unsigned char buffer[32000];
    unsigned char *file = buffer, *pixels = malloc(width * height * 3);
    unsigned long size = sizeof buffer;
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct encoder = {.err = jpeg_std_error(&errors)};
    make_image(pixels, width, height, 3);
    jpeg_create_compress(&encoder);
    jpeg_mem_dest(&encoder, &file, &size);
    encoder.image_width = width;
    encoder.image_height = height;
    encoder.input_components = 3;
    encoder.in_color_space = JCS_RGB;
    jpeg_set_defaults(&encoder);
    choose(&encoder);
    jpeg_start_compress(&encoder, TRUE);
    for (JSAMPROW row = pixels; encoder.next_scanline < height; row += width * 3)
        jpeg_write_scanlines(&encoder, &row, 1);
    jpeg_finish_compress(&encoder);
    digest_bytes(file, size);
    return checksum();
}
