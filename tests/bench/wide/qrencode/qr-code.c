/* Encodes addresses as QR codes, at each level of error correction. */
#include "wide.h"
#include <qrencode.h>

int main(void) {
    for (QRecLevel level = QR_ECLEVEL_L; level <= QR_ECLEVEL_H; level++) {
        char text[100];
        expand(text, "https://$.example/$?ID=~~~~");
        QRcode *code = QRcode_encodeString(text, 0, level, QR_MODE_8, 1);
        REQUIRE(code);
        digest_bytes(code->data, code->width * code->width);
        QRcode_free(code);
    }
    return checksum();
}
