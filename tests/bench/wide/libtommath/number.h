#include "wide.h"
#include <tommath_private.h>

/* An odd number of 504 bits. */
static void make_number(mp_int *number) {
    unsigned char bytes[63];
    random_bytes(bytes, sizeof bytes);
    bytes[sizeof bytes - 1] |= 1;
    REQUIRE(mp_init(number) == MP_OKAY && mp_from_ubin(number, bytes, sizeof bytes) == MP_OKAY);
}
