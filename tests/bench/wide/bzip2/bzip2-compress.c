/* Compresses text that is long enough for the main sorting algorithm. */
#include "wide.h"
#include <bzlib.h>

static char text[12000], packed[12000];

void bz_internal_error(int code) { abort(); }

int main(void) {
    unsigned size = sizeof packed;
    make_text(text, sizeof text);
    REQUIRE(BZ2_bzBuffToBuffCompress(packed, &size, text, sizeof text, 1, 0, 0) == BZ_OK);
    digest_bytes(packed, size);
    return checksum();
}
