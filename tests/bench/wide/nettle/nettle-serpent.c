/* Encrypts and decrypts with Serpent, under changing keys. */
#include "wide.h"
#include <serpent.h>

int main(void) {
    static uint8_t message[2048];
    struct serpent_ctx context;
    random_bytes(message, sizeof message);
    for (int round = 0; round < 12; round++) {
        serpent_set_key(&context, SERPENT256_KEY_SIZE, message);
        (round % 2 ? serpent_decrypt : serpent_encrypt)(&context, sizeof message, message, message);
    }
    digest_bytes(message, sizeof message);
    return checksum();
}
