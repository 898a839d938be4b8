/* Hashes a message with SHA3-256, and feeds each hash back into it. */
#include "wide.h"
#include <sha3.h>

int main(void) {
    static uint8_t message[2000];
    struct sha3_256_ctx context;
    random_bytes(message, sizeof message);
    sha3_256_init(&context);
    for (int round = 0; round < 12; round++) {
        sha3_256_update(&context, sizeof message, message);
        sha3_256_digest(&context, SHA3_256_DIGEST_SIZE, message);
    }
    digest_bytes(message, SHA3_256_DIGEST_SIZE);
    return checksum();
}
