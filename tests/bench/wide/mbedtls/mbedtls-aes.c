/* Runs AES-256 in the CBC mode, in both directions, and in the CTR mode. */
#include "wide.h"
#include <mbedtls/aes.h>

int main(void) {
    static unsigned char message[2048];
    unsigned char vector[16] = {0}, stream[16];
    size_t offset = 0;
    mbedtls_aes_context context;
    mbedtls_aes_init(&context);
    random_bytes(message, sizeof message);
    for (int round = 0; round < 6; round++) {
        mbedtls_aes_setkey_enc(&context, message, 256);
        mbedtls_aes_crypt_cbc(&context, MBEDTLS_AES_ENCRYPT, sizeof message, vector, message, message);
        mbedtls_aes_crypt_ctr(&context, sizeof message, &offset, vector, stream, message, message);
        mbedtls_aes_setkey_dec(&context, message, 256);
        mbedtls_aes_crypt_cbc(&context, MBEDTLS_AES_DECRYPT, sizeof message, vector, message, message);
    }
    digest_bytes(message, sizeof message);
    return checksum();
}
