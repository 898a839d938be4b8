#include "../support/binary64.h"
#include "constants.h"
#include <math.h>

// Taylor's series in x^2, enough for |x| <= pi / 4: (sin x - x) / x^3 and (cos x - 1 + x^2 / 2) / x^4.
static const double SINE_SERIES[] = {
    -1. / 6, 1. / 120, -1. / 5040, 1. / 362880, -1. / 39916800, 1. / 6227020800, -1. / 1307674368000, 1. / 355687428096000,
};
static const double COSINE_SERIES[] = {
    1. / 24, -1. / 720, 1. / 40320, -1. / 3628800, 1. / 479001600, -1. / 87178291200, 1. / 20922789888000,
};

// Below this, x^2 is lost beside 1.
static const double SMALL = 0x1p-28;

typedef struct {
    pair rest;
    unsigned quarter_turns;
} angle;

enum { WORDS = 6 };

// Payne and Hanek's reduction: only a window of the bits of 2 / pi affects x * 2 / pi modulo 4.
// The product has two whole bits, and 137 sound ones after them.
__attribute__((noinline)) static angle reduce(double x) {
    if (__builtin_fabs(x) <= M_PI_4) return (angle){widen(x), 0};
    rep significand = normal_significand(to_rep(x)) >> SPARE_BITS;
    unsigned first_bit = exponent_field(to_rep(x)) - BIAS - FRACTION_BITS + 62;
    uint32_t product[WORDS];
    uint64_t carry = 0;
    for (int i = WORDS; i--;) {
        const uint32_t *source = TWO_OVER_PI + first_bit / 32 + i;
        uint64_t window = (uint32_t)(source[0] << first_bit % 32 | source[1] >> 1 >> (31 - first_bit % 32));
        uint64_t low = window * (uint32_t)significand + (uint32_t)carry;
        product[i] = low;
        carry = window * (significand >> 32) + (carry >> 32) + (low >> 32);
    }

    // The leading words cancel exactly, so a tiny rest keeps its precision.
    unsigned quarter_turns = (product[0] + (1u << 29)) >> 30;
    double weight = 0x1p-30;
    pair fraction = widen((int32_t)(product[0] - (quarter_turns << 30)) * weight);
    for (int i = 1; i < WORDS - 1; i++) fraction = plus(fraction, widen(product[i] * (weight *= 0x1p-32)));
    pair rest = times(fraction, HALF_PI);
    return x < 0 ? (angle){negated(rest), -quarter_turns} : (angle){rest, quarter_turns};
}

__attribute__((noinline)) static pair sine(pair x, unsigned quarter_turns) {
    pair square = exact_product(x.high, x.high), result;
    double z = square.high;
    if (quarter_turns & 1) {
        pair head = ordered_sum(1, -0.5 * z);
        result = ordered_sum(head.high, head.low - 0.5 * square.low - x.high * x.low + z * z * POLYNOMIAL(z, COSINE_SERIES));
    } else {
        double small_terms = x.low * (1 - 0.5 * z) + x.high * square.low * SINE_SERIES[0];
        result = ordered_sum(x.high, x.high * z * POLYNOMIAL(z, SINE_SERIES) + small_terms);
    }
    return quarter_turns & 2 ? negated(result) : result;
}

double sin(double x) {
    if (!isfinite(x)) return NAN;
    if (__builtin_fabs(x) < SMALL) return x;
    angle a = reduce(x);
    return sine(a.rest, a.quarter_turns).high;
}

double cos(double x) {
    if (!isfinite(x)) return NAN;
    angle a = reduce(x);
    return sine(a.rest, a.quarter_turns + 1).high;
}

double tan(double x) {
    if (!isfinite(x)) return NAN;
    if (__builtin_fabs(x) < SMALL) return x;
    angle a = reduce(x);
    return over(sine(a.rest, a.quarter_turns), sine(a.rest, a.quarter_turns + 1)).high;
}
