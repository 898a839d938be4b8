// The part of math.h that clang's own code for a 128-bit `long double` calls: that of `_Complex`, and what it needs.
#include "../support/binary128.h"
#ifdef HAS_BINARY128

#define copysignl __builtin_copysignl
#define fabsl __builtin_fabsl

long double fminl(long double a, long double b) { return a < b || b != b ? a : b; }

long double fmaxl(long double a, long double b) { return a > b || b != b ? a : b; }

// Zero, infinite or NaN.
static inline bool has_no_exponent(rep bits) { return magnitude(bits) - 1 >= INFINITE - 1; }

__attribute__((noinline)) long double scalbnl(long double value, int power) {
    const int far_enough = 4 * BIAS;
    rep bits = to_rep(value);
    if (has_no_exponent(bits)) return value;
    unpacked x = unpack(magnitude(bits));
    power = power < -far_enough ? -far_enough : power > far_enough ? far_enough : power;
    return from_rep(round_any(bits & SIGN, x.exponent + power, x.significand));
}

long double ldexpl(long double value, int power) { return scalbnl(value, power); }

__attribute__((noinline)) long double frexpl(long double value, int *power) {
    rep bits = to_rep(value);
    *power = has_no_exponent(bits) ? 0 : unpack(magnitude(bits)).exponent - BIAS + 1;
    return scalbnl(value, -*power);
}

int ilogbl(long double value) {
    rep bits = magnitude(to_rep(value));
    if (has_no_exponent(bits)) return bits ? __INT_MAX__ : -__INT_MAX__;
    return unpack(bits).exponent - BIAS;
}

#define NAME(name) name##l
#define ROUTINE(name) __##name##tc3
#include "complex_generic.h"
#endif
