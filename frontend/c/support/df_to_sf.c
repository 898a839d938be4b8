#include "binary32.h"

enum { WIDE_FRACTION_BITS = 52, WIDE_BIAS = 1023, WIDE_INFINITE_EXPONENT = 2047 };

float __truncdfsf2(double value) {
    uint64_t bits = (union { double value; uint64_t bits; }){value}.bits;
    int exponent = bits >> WIDE_FRACTION_BITS & WIDE_INFINITE_EXPONENT;
    uint64_t fraction = bits << (63 - WIDE_FRACTION_BITS);
    if (RARELY(exponent == WIDE_INFINITE_EXPONENT && fraction << 1)) return from_rep(CANONICAL_NAN);
    // Zeros and subnormals gain a false hidden bit, and round to zero all the same.
    rep significand = SIGN | fraction >> 32 | ((uint32_t)fraction != 0);
    return from_rep(round_any(bits >> 32 & SIGN, exponent - WIDE_BIAS + BIAS, significand));
}
