/* Hashes a message with SHA-512, and feeds each hash back into it. */
#include "wide.h"
#include <mbedtls/sha512.h>

int main(void) {
    static unsigned char message[2000];
    random_bytes(message, sizeof message);
    for (int round = 0; round < 24; round++) REQUIRE(mbedtls_sha512_ret(message, sizeof message, message, 0) == 0);
    digest_bytes(message, 64);
    return checksum();
}
