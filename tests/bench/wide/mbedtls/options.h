/* The modules that the drivers use, all in portable C. */
#define MBEDTLS_AES_C
#define MBEDTLS_BIGNUM_C
#define MBEDTLS_CIPHER_MODE_CBC
#define MBEDTLS_CIPHER_MODE_CTR
#define MBEDTLS_DES_C
#define MBEDTLS_SHA512_C
