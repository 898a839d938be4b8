/* Encodes a progressive JPEG with the fast integer DCT and optimised Huffman tables. */
#include "encode.h"

static void choose(j_compress_ptr encoder) {
    encoder->dct_method = JDCT_IFAST;
    jpeg_simple_progression(encoder);
}

int main(void) { return encode(96, 80, choose); }
