#include "binary128.h"
#ifdef HAS_BINARY128

// value * 2^power, which must be zero or a normal number.
__attribute__((noinline)) static rep scaled(bool negative, uint64_t value, int power) {
    rep sign = negative ? SIGN : 0;
    if (value == 0) return sign;
    int shift = __builtin_clzll(value);
    return round_normal(sign, BIAS + 63 - shift + power, (rep)(value << shift) << 64);
}

long double __floatunditf(uint64_t value) { return from_rep(scaled(false, value, 0)); }

long double __floatditf(int64_t value) {
    return from_rep(scaled(value < 0, value < 0 ? -(uint64_t)value : (uint64_t)value, 0));
}

long double __extenddftf2(double value) {
    uint64_t bits = (union { double value; uint64_t bits; }){value}.bits, fraction = bits << 12 >> 12;
    int exponent = bits >> 52 & 0x7ff;
    if (exponent == 0x7ff) return from_rep(fraction ? CANONICAL_NAN : (bits >> 63 ? SIGN : 0) | INFINITE);
    if (exponent == 0) return from_rep(scaled(bits >> 63, fraction, -1074));
    return from_rep(scaled(bits >> 63, fraction | 1ull << 52, exponent - 1075));
}

// For magnitudes below 2^64.
static inline uint64_t whole_part(rep bits) {
    int shift = BIAS + 63 - exponent_field(bits);
    return shift > 63 ? 0 : (uint64_t)(normal_significand(bits) >> 64) >> shift;
}

// These saturate, and NaN goes to the largest, as for the other floats.
static inline bool is_negative_number(rep bits) { return bits - SIGN <= INFINITE; }

int64_t __fixtfdi(long double value) {
    rep bits = to_rep(value);
    if (exponent_field(bits) >= BIAS + 63) return is_negative_number(bits) ? INT64_MIN : INT64_MAX;
    return bits & SIGN ? -whole_part(bits) : whole_part(bits);
}

uint64_t __fixunstfdi(long double value) {
    rep bits = to_rep(value);
    if (is_negative_number(bits)) return 0;
    return exponent_field(bits) >= BIAS + 64 ? UINT64_MAX : whole_part(bits);
}

#endif
