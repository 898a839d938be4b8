#include "binary32.h"

__attribute__((noinline)) static float add_rare(rep a, rep b) { return from_rep(add(a, b)); }

// From this exponent up, a zero or subnormal addend is shifted out whole, so its false hidden bit is harmless.
enum { LOWEST_COMMON_EXPONENT = 32, HIGHEST_COMMON_EXPONENT = 253 };

__attribute__((always_inline)) static inline float add_common(rep a, rep b) {
    rep larger = max(magnitude(a), magnitude(b)), smaller = min(magnitude(a), magnitude(b));
    rep sign = (magnitude(a) < magnitude(b) ? b : a) & SIGN;
    rep exponent = larger >> FRACTION_BITS;
    rep aligned = shift_right_sticky(normal_significand(smaller) >> 1, exponent - (smaller >> FRACTION_BITS));
    rep negate = (signed_rep)(a ^ b) >> 31;
    rep sum = (normal_significand(larger) >> 1) - negate + (aligned ^ negate);
    int shift = leading_zeros_of_byte[sum >> 24];

    bool extreme = exponent - LOWEST_COMMON_EXPONENT > HIGHEST_COMMON_EXPONENT - LOWEST_COMMON_EXPONENT;
    bool cancelled = sum >> 24 == 0;
    if (RARELY(extreme | cancelled)) return add_rare(a, b);
    return from_rep(round_normal(sign, exponent + 1 - shift, sum << shift));
}

float __addsf3(float a, float b) { return add_common(to_rep(a), to_rep(b)); }

float __subsf3(float a, float b) { return add_common(to_rep(a), to_rep(b) ^ SIGN); }
