/* Computes a factorial, takes its square root, and writes that in decimal. */
#include "wide.h"
#include <tommath.h>

int main(void) {
    static char digits[1000];
    mp_int factorial, root;
    size_t size;
    REQUIRE(mp_init(&factorial) == MP_OKAY && mp_init(&root) == MP_OKAY);
    mp_set(&factorial, 1);
    for (mp_digit factor = 2; factor <= 300; factor++) REQUIRE(mp_mul_d(&factorial, factor, &factorial) == MP_OKAY);
    REQUIRE(mp_sqrt(&factorial, &root) == MP_OKAY);
    REQUIRE(mp_to_radix(&root, digits, sizeof digits, &size, 10) == MP_OKAY);
    digest_bytes(digits, size);
    return checksum();
}
