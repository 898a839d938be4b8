#include "binary32.h"

static inline rep from_uint32(rep sign, uint32_t value) {
    int empty_bytes = (value < 1u << 8) + (value < 1u << 16) + (value < 1u << 24);
    rep coarse = value << 8 * empty_bytes;
    int shift = leading_zeros_of_byte[coarse >> 24];
    rep rounded = round_normal(sign, BIAS + 31 - 8 * empty_bytes - shift, coarse << shift);
    // The minimum with a mask, unlike a conditional, gives clang nothing to branch on.
    return min(rounded, (signed_rep)(value | -value) >> 31);
}

float __floatsisf(int32_t value) {
    return from_rep(from_uint32(value < 0 ? SIGN : 0, value < 0 ? -(uint32_t)value : (uint32_t)value));
}

float __floatunsisf(uint32_t value) { return from_rep(from_uint32(0, value)); }

int32_t __fixsfsi(float value) { return to_int32(to_rep(value)); }

uint32_t __fixunssfsi(float value) { return to_uint32(to_rep(value)); }
