// Rounds a 128-bit `long double` to the format of binary32.h or binary64.h, which comes first.
#pragma once

enum { WIDE_BIAS = 16383, WIDE_INFINITE_EXPONENT = 32767 };

static inline real narrowed(long double value) {
    union { long double value; struct { uint64_t low, high; }; } wide = {value};
    int exponent = wide.high >> 48 & WIDE_INFINITE_EXPONENT;
    uint64_t fraction = wide.high << 16 | wide.low >> 48;
    bool has_more = wide.low << 16 != 0;
    if (RARELY(exponent == WIDE_INFINITE_EXPONENT && (fraction || has_more))) return from_rep(CANONICAL_NAN);
    // Zeros and subnormals gain a false hidden bit, and round to zero all the same.
    rep significand = SIGN | fraction >> (65 - WIDTH) | (has_more || fraction << (WIDTH - 1) != 0);
    return from_rep(round_any(wide.high >> 63 ? SIGN : 0, exponent - WIDE_BIAS + BIAS, significand));
}
