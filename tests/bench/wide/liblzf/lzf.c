/* Compresses and decompresses pieces of a text. */
#include "wide.h"
#include <lzf.h>

enum { PIECE = 6000 };

static char text[8000], packed[8000], unpacked[PIECE];

int main(void) {
    make_text(text, sizeof text);
    for (int start = 0; start + PIECE <= sizeof text; start += 200) {
        unsigned size = lzf_compress(text + start, PIECE, packed, sizeof packed);
        REQUIRE(size && lzf_decompress(packed, size, unpacked, PIECE) == PIECE);
        digest_word(size);
    }
    digest_bytes(unpacked, PIECE);
    return checksum();
}
