#include "binary32.h"

// Three independent products of 24 by 8 bits: each fits a word, and a narrow multiplier.
static inline rep product_of_fractions(rep a, rep b) {
    a = (a & (HIDDEN_BIT - 1)) | HIDDEN_BIT;
    rep low = a * (b & 0xff);
    rep middle = a * (b >> 8 & 0xff) + (low >> 8);
    rep high = a * ((b >> 16 & 0x7f) | 0x80) + (middle >> 8);
    return high | (((low | middle) & 0xff) != 0);
}

static inline rep product_of(rep a, rep b) { return product_of_fractions(a >> SPARE_BITS, b >> SPARE_BITS); }

__attribute__((noinline)) static float multiply_rare(rep a, rep b) { return from_rep(multiply(a, b, product_of)); }

float __mulsf3(float left, float right) {
    rep a = to_rep(left), b = to_rep(right);
    int exponent = exponent_field(a) + exponent_field(b) - BIAS;
    rep product = product_of_fractions(a, b);
    bool carried = product & SIGN;

    rep furthest = max(max(exponent_field(a) - 1, exponent_field(b) - 1), exponent - 1);
    if (RARELY(furthest >= INFINITE_EXPONENT - 2)) return multiply_rare(a, b);
    return from_rep(round_normal((a ^ b) & SIGN, exponent + carried, carried ? product : product << 1));
}
