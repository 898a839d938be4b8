/* Compresses text in the gzip format, at a fast level and at the default one. */
#include "wide.h"
#include <zlib.h>

static unsigned char text[14000], packed[14000];

int main(void) {
    make_text(text, sizeof text);
    for (int level = 1; level <= 6; level += 5) {
        z_stream stream = {.next_in = text, .avail_in = sizeof text, .next_out = packed, .avail_out = sizeof packed};
        REQUIRE(deflateInit2(&stream, level, Z_DEFLATED, 16 + 13, 5, Z_DEFAULT_STRATEGY) == Z_OK);
        REQUIRE(deflate(&stream, Z_FINISH) == Z_STREAM_END);
        digest_bytes(packed, stream.total_out);
        deflateEnd(&stream);
    }
    return checksum();
}
