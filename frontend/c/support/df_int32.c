#include "binary64.h"

static inline rep from_uint32(rep sign, uint32_t value) {
    if (value == 0) return 0;
    int shift = __builtin_clz(value);
    return round_normal(sign, BIAS + 31 - shift, (rep)(value << shift) << 32);
}

double __floatsidf(int32_t value) {
    return from_rep(from_uint32(value < 0 ? SIGN : 0, value < 0 ? -(uint32_t)value : (uint32_t)value));
}

double __floatunsidf(uint32_t value) { return from_rep(from_uint32(0, value)); }

int32_t __fixdfsi(double value) { return to_int32(to_rep(value)); }

uint32_t __fixunsdfsi(double value) { return to_uint32(to_rep(value)); }
