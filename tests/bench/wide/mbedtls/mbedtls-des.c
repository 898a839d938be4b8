/* Runs Triple DES in the CBC mode, under changing keys. */
#include "wide.h"
#include <mbedtls/des.h>

int main(void) {
    static unsigned char message[1024];
    unsigned char vector[8] = {0};
    mbedtls_des3_context context;
    mbedtls_des3_init(&context);
    random_bytes(message, sizeof message);
    for (int round = 0; round < 10; round++) {
        mbedtls_des3_set3key_enc(&context, message);
        mbedtls_des3_crypt_cbc(&context, MBEDTLS_DES_ENCRYPT, sizeof message, vector, message, message);
    }
    digest_bytes(message, sizeof message);
    return checksum();
}
