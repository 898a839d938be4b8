/* Encodes short labels as Micro QR codes. */
#include "wide.h"
#include <qrencode.h>

int main(void) {
    for (int label = 0; label < 40; label++) {
        char text[40];
        expand(text, label % 2 ? "~~~~~~~" : "LOT ~-~");
        QRcode *code = QRcode_encodeStringMQR(text, 3 + label / 20, QR_ECLEVEL_M, QR_MODE_8, 1);
        REQUIRE(code);
        digest_bytes(code->data, code->width * code->width);
        QRcode_free(code);
    }
    return checksum();
}
