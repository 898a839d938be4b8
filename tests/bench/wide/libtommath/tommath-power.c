/* Raises a number to a power, modulo an odd one, by Montgomery's method. */
#include "number.h"

int main(void) {
    mp_int base, exponent, modulus, power;
    make_number(&base);
    make_number(&exponent);
    make_number(&modulus);
    REQUIRE(mp_init(&power) == MP_OKAY && s_mp_exptmod_fast(&base, &exponent, &modulus, &power, 0) == MP_OKAY);
    digest_bytes(power.dp, power.used * sizeof *power.dp);
    return checksum();
}
