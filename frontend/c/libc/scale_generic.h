// Functions of the exponent, in the including file's format and under its NAME.
#include <math.h>

static bool has_no_exponent(rep bits) { return magnitude(bits) - 1 >= INFINITE - 1; }

real NAME(frexp)(real x, int *exponent) {
    *exponent = 0;
    if (has_no_exponent(to_rep(x))) return x;
    unpacked parts = unpack(to_rep(x));
    *exponent = parts.exponent - (BIAS - 1);
    return from_rep(round_normal(to_rep(x) & SIGN, BIAS - 1, parts.significand));
}

int NAME(ilogb)(real x) {
    if (has_no_exponent(to_rep(x))) return magnitude(to_rep(x)) ? FP_ILOGBNAN : FP_ILOGB0;
    return unpack(to_rep(x)).exponent - BIAS;
}

real NAME(logb)(real x) {
    if (!has_no_exponent(to_rep(x))) return NAME(ilogb)(x);
    return magnitude(to_rep(x)) ? x * x : from_rep(SIGN | INFINITE);
}

real NAME(scalbn)(real x, int power) {
    if (has_no_exponent(to_rep(x))) return x;
    // Enough to cross the whole range, and safe to add.
    const int reach = 4 * BIAS;
    power = power > reach ? reach : power < -reach ? -reach : power;
    unpacked parts = unpack(to_rep(x));
    return from_rep(round_any(to_rep(x) & SIGN, parts.exponent + power, parts.significand));
}

real NAME(ldexp)(real x, int power) { return NAME(scalbn)(x, power); }
