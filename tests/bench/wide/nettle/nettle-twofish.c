/* Encrypts and decrypts with Twofish, under changing keys. */
#include "wide.h"
#include <twofish.h>

int main(void) {
    static uint8_t message[2048];
    static struct twofish_ctx context;
    random_bytes(message, sizeof message);
    for (int round = 0; round < 24; round++) {
        if (round % 12 == 0) twofish_set_key(&context, TWOFISH256_KEY_SIZE, message);
        (round % 3 ? twofish_encrypt : twofish_decrypt)(&context, sizeof message, message, message);
    }
    digest_bytes(message, sizeof message);
    return checksum();
}
