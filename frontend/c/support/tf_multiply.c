#include "binary128.h"
#ifdef HAS_BINARY128

static inline rep product_of(rep a, rep b) {
    rep a_low = (uint64_t)a, a_high = a >> 64, b_low = (uint64_t)b, b_high = b >> 64;
    rep low = a_low * b_low;
    rep first_cross = a_high * b_low + (low >> 64);
    rep second_cross = a_low * b_high + (uint64_t)first_cross;
    rep high = a_high * b_high + (first_cross >> 64) + (second_cross >> 64);
    return high | ((uint64_t)(low | second_cross) != 0);
}

long double __multf3(long double a, long double b) { return from_rep(multiply(to_rep(a), to_rep(b), product_of)); }

#endif
