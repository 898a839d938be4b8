// IEEE quadruple precision, as soft_float.h needs it described. Only RISC-V's `long double` has it.
#pragma once
#include <stdint.h>

#if __LDBL_MANT_DIG__ == 113
#define HAS_BINARY128

typedef long double real;
typedef unsigned _BitInt(128) rep;
typedef _BitInt(128) signed_rep;
enum { WIDTH = 128, FRACTION_BITS = 112, BIAS = 16383 };

static inline int leading_zeros(rep value) {
    return value >> 64 ? __builtin_clzll(value >> 64) : 64 + __builtin_clzll(value);
}

#include "soft_float.h"
#endif
