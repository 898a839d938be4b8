/* Encodes blocks with the Reed-Solomon code (255, 223), damages them and corrects them. */
#include "wide.h"
#include <fec.h>

int main(void) {
    void *code = init_rs_char(8, 0x11d, 1, 1, 32, 0);
    for (int errors = 2; errors <= 16; errors += 2) {
        unsigned char block[255];
        random_bytes(block, 223);
        encode_rs_char(code, block, block + 223);
        for (int error = 0; error < errors; error++) block[random_below(255)] ^= 1 + error;
        REQUIRE(decode_rs_char(code, block, NULL, 0) > 0);
        digest_bytes(block, sizeof block);
    }
    return checksum();
}
