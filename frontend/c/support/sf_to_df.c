#include "binary32.h"

enum { WIDE_FRACTION_BITS = 52, WIDE_BIAS = 1023 };
#define WIDE_INFINITE 0x7ff0000000000000u
#define WIDE_NAN 0x7ff8000000000000u

static inline uint64_t extend(rep bits) {
    uint64_t sign = (uint64_t)(bits & SIGN) << 32;
    if (RARELY(magnitude(bits) >= INFINITE)) return magnitude(bits) > INFINITE ? WIDE_NAN : sign | WIDE_INFINITE;
    if (magnitude(bits) == 0) return sign;
    unpacked x = unpack(bits);
    return sign | (uint64_t)(x.exponent - BIAS + WIDE_BIAS) << WIDE_FRACTION_BITS |
           (uint64_t)(x.significand << 1) << (WIDE_FRACTION_BITS - 32);
}

double __extendsfdf2(float value) { return (union { uint64_t bits; double value; }){extend(to_rep(value))}.value; }
