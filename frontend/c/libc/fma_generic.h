// x * y + z with one rounding, in the including file's format and under its NAME.
#include <math.h>

typedef struct {
    rep high, low;
} wide;

static wide multiply_wide(rep a, rep b) {
    const int half = WIDTH / 2;
    const rep mask = ((rep)1 << half) - 1;
    rep low = (a & mask) * (b & mask);
    rep first_cross = (a >> half) * (b & mask) + (low >> half);
    rep second_cross = (a & mask) * (b >> half) + (first_cross & mask);
    return (wide){(a >> half) * (b >> half) + (first_cross >> half) + (second_cross >> half),
                  second_cross << half | (low & mask)};
}

static wide shift_wide_sticky(wide x, int count) {
    if (count <= 0) return x;
    if (count >= WIDTH) return (wide){0, shift_right_sticky(x.high, count - WIDTH) | (x.low != 0)};
    return (wide){x.high >> count, x.high << (WIDTH - count) | shift_right_sticky(x.low, count)};
}

static wide negate_wide(wide x) { return (wide){~x.high + (x.low == 0), -x.low}; }

real NAME(fma)(real x, real y, real z) {
    rep a = to_rep(x), b = to_rep(y), c = to_rep(z), sign = (a ^ b) & SIGN;
    // Such a product is exact.
    if (max(magnitude(a) - 1, magnitude(b) - 1) >= INFINITE - 1) return x * y + z;
    if (magnitude(c) >= INFINITE) return z;
    if (magnitude(c) == 0) return x * y;

    // Two clear bits on top leave room for a carry and a sign.
    unpacked left = unpack(a), right = unpack(b), term = unpack(c);
    wide product = multiply_wide(left.significand >> 2, right.significand), addend = {term.significand >> 2, 0};
    int product_exponent = left.exponent + right.exponent - BIAS + 1, gap = product_exponent - term.exponent;
    int exponent = (gap > 0 ? product_exponent : term.exponent) + 2;
    product = shift_wide_sticky(product, -gap);
    addend = shift_wide_sticky(addend, gap);
    if ((c & SIGN) != sign) addend = negate_wide(addend);

    wide sum = {product.high + addend.high, product.low + addend.low};
    sum.high += sum.low < addend.low;
    if (sum.high & SIGN) sum = negate_wide(sum), sign ^= SIGN;
    if ((sum.high | sum.low) == 0) return 0;
    if (sum.high == 0) sum = (wide){sum.low, 0}, exponent -= WIDTH;
    int shift = leading_zeros(sum.high);
    rep significand = sum.high << shift | sum.low >> 1 >> (WIDTH - 1 - shift) | (sum.low << shift != 0);
    return from_rep(round_any(sign, exponent - shift, significand));
}
