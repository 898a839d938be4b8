// IEEE arithmetic in integers, for every input, in the format of binary32.h, binary64.h or binary128.h.
// It rounds to nearest even, and each NaN that it returns is the canonical one.
#pragma once
#include <stdbool.h>

enum { SPARE_BITS = WIDTH - 1 - FRACTION_BITS, INFINITE_EXPONENT = 2 * BIAS + 1 };
#define SIGN ((rep)1 << (WIDTH - 1))
#define HIDDEN_BIT ((rep)1 << FRACTION_BITS)
#define INFINITE ((rep)INFINITE_EXPONENT << FRACTION_BITS)
#define CANONICAL_NAN (INFINITE | HIDDEN_BIT >> 1)

#define RARELY(condition) __builtin_expect(!!(condition), 0)

// significand / 2^(WIDTH - 1) * 2^(exponent - BIAS), with the top bit of the significand set.
typedef struct {
    rep significand;
    int exponent;
} unpacked;

static inline rep to_rep(real value) { return (union { real value; rep bits; }){.value = value}.bits; }
static inline real from_rep(rep bits) { return (union { rep bits; real value; }){.bits = bits}.value; }
static inline rep min(rep a, rep b) { return a < b ? a : b; }
static inline rep max(rep a, rep b) { return a > b ? a : b; }
static inline rep magnitude(rep bits) { return bits & ~SIGN; }
static inline int exponent_field(rep bits) { return bits >> FRACTION_BITS & INFINITE_EXPONENT; }
static inline rep normal_significand(rep bits) { return bits << SPARE_BITS | SIGN; }

// Bits shifted out leave a mark in the lowest bit, which is all that rounding needs of them.
static inline rep shift_right_sticky(rep value, unsigned count) {
    count = count < WIDTH - 1 ? count : WIDTH - 1;
    return value >> count | ((value & ~(~(rep)0 << count)) != 0);
}

// For finite values other than zero.
static inline unpacked unpack(rep bits) {
    if (RARELY(exponent_field(bits) == 0)) {
        int shift = leading_zeros(bits << SPARE_BITS);
        return (unpacked){bits << SPARE_BITS << shift, 1 - shift};
    }
    return (unpacked){normal_significand(bits), exponent_field(bits)};
}

// For exponents of normal numbers. The hidden bit and the rounding both carry into the exponent.
static inline rep round_normal(rep sign, int exponent, rep significand) {
    const uint32_t half = 1u << (SPARE_BITS - 1);
    rep kept = significand >> SPARE_BITS;
    bool rounds_up = ((significand & (2 * half - 1)) | (kept & 1)) > half;
    return sign + ((rep)(exponent - 1) << FRACTION_BITS) + kept + rounds_up;
}

static inline rep round_any(rep sign, int exponent, rep significand) {
    if (RARELY(exponent >= INFINITE_EXPONENT)) return sign | INFINITE;
    if (RARELY(exponent < 1)) {
        significand = shift_right_sticky(significand, 1 - exponent);
        exponent = 1;
    }
    return round_normal(sign, exponent, significand);
}

static inline rep add(rep a, rep b) {
    rep larger = max(magnitude(a), magnitude(b)), smaller = min(magnitude(a), magnitude(b));
    rep sign = (magnitude(a) < magnitude(b) ? b : a) & SIGN;
    bool subtracts = (a ^ b) & SIGN;
    if (RARELY(larger >= INFINITE))
        return larger > INFINITE || (smaller == INFINITE && subtracts) ? CANONICAL_NAN : sign | INFINITE;
    if (larger == smaller && subtracts) return 0;
    if (smaller == 0) return sign | larger;

    unpacked x = unpack(larger), y = unpack(smaller);
    rep aligned = shift_right_sticky(y.significand, x.exponent - y.exponent + 1);
    rep sum = (x.significand >> 1) + (subtracts ? -aligned : aligned);
    int shift = leading_zeros(sum);
    return round_any(sign, x.exponent + 1 - shift, sum << shift);
}

// The top half of the product of two significands, with a sticky bit for the rest.
typedef rep significand_product(rep a, rep b);

static inline rep multiply(rep a, rep b, significand_product *product_of) {
    rep larger = max(magnitude(a), magnitude(b)), smaller = min(magnitude(a), magnitude(b));
    rep sign = (a ^ b) & SIGN;
    if (RARELY(larger >= INFINITE)) return larger > INFINITE || smaller == 0 ? CANONICAL_NAN : sign | INFINITE;
    if (smaller == 0) return sign;

    unpacked x = unpack(a), y = unpack(b);
    rep product = product_of(x.significand, y.significand);
    bool carried = product & SIGN;
    return round_any(sign, x.exponent + y.exponent - BIAS + carried, carried ? product : product << 1);
}

static inline rep divide(rep a, rep b) {
    rep sign = (a ^ b) & SIGN;
    a = magnitude(a), b = magnitude(b);
    if (RARELY(max(a - 1, b - 1) >= INFINITE - 1)) {
        if (max(a, b) > INFINITE || a == b) return CANONICAL_NAN;
        return a == INFINITE || b == 0 ? sign | INFINITE : sign;
    }

    unpacked x = unpack(a), y = unpack(b);
    rep remainder = x.significand >> 2, divisor = y.significand >> 2, quotient = 1;
    bool borrows = remainder < divisor;
    remainder = (remainder << borrows) - divisor;
    for (int bit = 0; bit <= FRACTION_BITS; bit++) {
        remainder <<= 1;
        quotient = quotient << 1 | (remainder >= divisor);
        remainder = min(remainder, remainder - divisor);
    }
    return round_any(sign, x.exponent - y.exponent + BIAS - borrows, quotient << (SPARE_BITS - 1) | (remainder != 0));
}

static inline rep square_root(rep a) {
    if (RARELY(a - 1 >= INFINITE - 1)) return magnitude(a) == 0 || a == INFINITE ? a : CANONICAL_NAN;

    unpacked x = unpack(a);
    int twice_exponent = x.exponent + BIAS;
    // Fixed point, with one at bit FRACTION_BITS + 2; the radicand lies in [1, 4).
    rep remainder = x.significand >> (SPARE_BITS - 2) << (twice_exponent & 1), twice_root = 0;
    for (rep bit = HIDDEN_BIT << 2; bit > 1; bit >>= 1) {
        rep trial = twice_root + bit;
        twice_root = remainder >= trial ? trial + bit : twice_root;
        remainder = min(remainder, remainder - trial) << 1;
    }
    return round_normal(0, twice_exponent >> 1, twice_root << (SPARE_BITS - 3) | (remainder != 0));
}

static inline bool are_ordered(rep a, rep b) { return max(magnitude(a), magnitude(b)) <= INFINITE; }

// An integer that sorts as the number does, the same for both zeros.
static inline signed_rep rank(rep bits) { return bits & SIGN ? SIGN - bits : bits; }

static inline bool is_equal(rep a, rep b) { return ((a == b) & (magnitude(a) <= INFINITE)) | (magnitude(a | b) == 0); }
static inline bool is_less(rep a, rep b) { return are_ordered(a, b) & (rank(a) < rank(b)); }
static inline bool is_at_most(rep a, rep b) { return are_ordered(a, b) & (rank(a) <= rank(b)); }
