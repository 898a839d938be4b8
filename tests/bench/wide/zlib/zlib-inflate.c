/* Compresses text once, and decompresses it many times. */
#include "wide.h"
#include <zlib.h>

static unsigned char text[6000], packed[6000], unpacked[6000];

int main(void) {
    make_text(text, sizeof text);
    z_stream packer = {.next_in = text, .avail_in = sizeof text, .next_out = packed, .avail_out = sizeof packed};
    REQUIRE(deflateInit2(&packer, 1, Z_DEFLATED, 13, 5, Z_DEFAULT_STRATEGY) == Z_OK);
    REQUIRE(deflate(&packer, Z_FINISH) == Z_STREAM_END);
    for (int round = 0; round < 24; round++) {
        z_stream stream = {.next_in = packed, .avail_in = packer.total_out};
        stream.next_out = unpacked;
        stream.avail_out = sizeof unpacked;
        REQUIRE(inflateInit(&stream) == Z_OK);
        REQUIRE(inflate(&stream, Z_FINISH) == Z_STREAM_END);
        digest_word(stream.adler);
        inflateEnd(&stream);
    }
    digest_bytes(unpacked, sizeof unpacked);
    return checksum();
}
