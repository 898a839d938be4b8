// The exact remainder, in the including file's format and under its NAME.
#include <math.h>

real NAME(fmod)(real x, real y) {
    rep a = magnitude(to_rep(x)), b = magnitude(to_rep(y)), sign = to_rep(x) & SIGN;
    if (a >= INFINITE || b > INFINITE || b == 0) return from_rep(CANONICAL_NAN);
    if (a < b) return x;

    unpacked dividend = unpack(a), divisor = unpack(b);
    rep remainder = dividend.significand >> 1, modulus = divisor.significand >> 1;
    for (int steps = dividend.exponent - divisor.exponent; steps >= 0; steps--)
        remainder = min(remainder, remainder - modulus) << 1;
    if (remainder == 0) return from_rep(sign);
    int shift = leading_zeros(remainder);
    return from_rep(round_any(sign, divisor.exponent - shift, remainder << shift));
}
