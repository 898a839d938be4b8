/* Encrypts and authenticates messages with ChaCha20-Poly1305. */
#include "wide.h"
#include <chacha-poly1305.h>

int main(void) {
    static uint8_t message[1400];
    struct chacha_poly1305_ctx context;
    uint8_t key[CHACHA_POLY1305_KEY_SIZE], tag[CHACHA_POLY1305_DIGEST_SIZE] = {0};
    random_bytes(key, sizeof key);
    random_bytes(message, sizeof message);
    chacha_poly1305_set_key(&context, key);
    for (int round = 0; round < 32; round++) {
        chacha_poly1305_set_nonce(&context, tag);
        chacha_poly1305_encrypt(&context, sizeof message, message, message);
        chacha_poly1305_digest(&context, sizeof tag, tag);
    }
    digest_bytes(tag, sizeof tag);
    return checksum();
}
