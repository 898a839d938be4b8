/* Finds the greatest common divisor of two products that share a factor, by subtracting and shifting. */
#include "number.h"

int main(void) {
    for (int round = 0; round < 6; round++) {
        mp_int first, second, factor;
        make_number(&first);
        make_number(&second);
        make_number(&factor);
        REQUIRE(mp_mul(&first, &factor, &first) == MP_OKAY && mp_mul(&second, &factor, &second) == MP_OKAY);
        REQUIRE(mp_gcd(&first, &second, &factor) == MP_OKAY);
        digest_bytes(factor.dp, factor.used * sizeof *factor.dp);
    }
    return checksum();
}
