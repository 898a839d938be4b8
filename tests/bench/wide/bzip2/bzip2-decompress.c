/* Compresses a short text once, and decompresses it many times, with both of the library's algorithms. */
#include "wide.h"
#include <bzlib.h>

static char text[2000], packed[3000], unpacked[2000];

void bz_internal_error(int code) { abort(); }

int main(void) {
    unsigned packed_size = sizeof packed;
    make_text(text, sizeof text);
    REQUIRE(BZ2_bzBuffToBuffCompress(packed, &packed_size, text, sizeof text, 1, 0, 0) == BZ_OK);
    for (int round = 0; round < 16; round++) {
        unsigned size = sizeof unpacked;
        int saves_memory = round % 8 == 0;
        REQUIRE(BZ2_bzBuffToBuffDecompress(unpacked, &size, packed, packed_size, saves_memory, 0) == BZ_OK);
        digest_bytes(unpacked, size);
    }
    return checksum();
}
