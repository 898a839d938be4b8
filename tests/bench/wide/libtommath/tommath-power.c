/* Raises a number of 504 bits to a power, modulo an odd one, by Montgomery's method. */
#include "wide.h"
#include <tommath_private.h>

static void make_number(mp_int *number) {
    unsigned char bytes[63];
    random_bytes(bytes, sizeof bytes);
    bytes[sizeof bytes - 1] |= 1;
    REQUIRE(mp_init(number) == MP_OKAY && mp_from_ubin(number, bytes, sizeof bytes) == MP_OKAY);
}

int main(void) {
    mp_int base, exponent, modulus, power;
    make_number(&base);
    make_number(&exponent);
    make_number(&modulus);
    REQUIRE(mp_init(&power) == MP_OKAY && s_mp_exptmod_fast(&base, &exponent, &modulus, &power, 0) == MP_OKAY);
    digest_bytes(power.dp, power.used * sizeof *power.dp);
    return checksum();
}
