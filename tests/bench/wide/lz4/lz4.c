/* Compresses and decompresses pieces of a text. */
#include "wide.h"
#include <lz4.h>

enum { PIECE = 6000 };

static char text[8000], packed[8000], unpacked[PIECE];

int main(void) {
    make_text(text, sizeof text);
    for (int start = 0; start + PIECE <= sizeof text; start += 200) {
        int size = LZ4_compress_default(text + start, packed, PIECE, sizeof packed);
        REQUIRE(size && LZ4_decompress_safe(packed, unpacked, size, PIECE) == PIECE);
        digest_word(size);
    }
    digest_bytes(unpacked, PIECE);
    return checksum();
}
