/* Encodes a baseline JPEG with the accurate integer DCT. */
#include "encode.h"

static void choose(j_compress_ptr encoder) { jpeg_set_quality(encoder, 85, TRUE); }

int main(void) { return encode(160, 112, choose); }
