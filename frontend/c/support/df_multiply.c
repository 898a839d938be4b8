#include "binary64.h"

static inline rep product_of(rep a, rep b) {
    rep a_low = (uint32_t)a, a_high = a >> 32, b_low = (uint32_t)b, b_high = b >> 32;
    rep low = a_low * b_low;
    rep first_cross = a_high * b_low + (low >> 32);
    rep second_cross = a_low * b_high + (uint32_t)first_cross;
    rep high = a_high * b_high + (first_cross >> 32) + (second_cross >> 32);
    return high | ((uint32_t)(low | second_cross) != 0);
}

double __muldf3(double a, double b) { return from_rep(multiply(to_rep(a), to_rep(b), product_of)); }
