/* Takes a modular power and a greatest common divisor of numbers of 512 bits. */
#include "wide.h"
#include <mbedtls/bignum.h>

static void make_number(mbedtls_mpi *number, size_t size) {
    unsigned char bytes[64];
    random_bytes(bytes, size);
    bytes[size - 1] |= 1;
    mbedtls_mpi_init(number);
    REQUIRE(mbedtls_mpi_read_binary(number, bytes, size) == 0);
}

int main(void) {
    mbedtls_mpi base, exponent, modulus, answer;
    unsigned char bytes[64];
    make_number(&base, 64);
    make_number(&exponent, 32);
    make_number(&modulus, 64);
    mbedtls_mpi_init(&answer);
    REQUIRE(mbedtls_mpi_exp_mod(&answer, &base, &exponent, &modulus, NULL) == 0);
    REQUIRE(mbedtls_mpi_write_binary(&answer, bytes, sizeof bytes) == 0);
    digest_bytes(bytes, sizeof bytes);
    REQUIRE(mbedtls_mpi_gcd(&answer, &base, &modulus) == 0);
    digest_word(mbedtls_mpi_bitlen(&answer));
    return checksum();
}
