// Conversions between integers and a float of up to 64 bits.
#pragma once
#include "soft_float.h"

static inline rep from_uint64(rep sign, uint64_t value) {
    if (value == 0) return 0;
    int shift = __builtin_clzll(value);
    value <<= shift;
    rep significand = value >> (64 - WIDTH) | (WIDTH < 64 && (uint32_t)value != 0);
    return round_normal(sign, BIAS + 63 - shift, significand);
}

static inline rep from_int64(int64_t value) {
    return from_uint64(value < 0 ? SIGN : 0, value < 0 ? -(uint64_t)value : (uint64_t)value);
}

// Conversions to integers saturate, and NaN goes to the largest, as on RISC-V.
static inline bool is_negative_number(rep bits) { return bits - SIGN <= INFINITE; }

static inline uint32_t whole_part32(rep bits) {
    int shift = BIAS + 31 - exponent_field(bits);
    uint32_t whole = (uint32_t)(normal_significand(bits) >> (WIDTH - 32)) >> (shift & 31);
    return shift > 31 ? 0 : whole;
}

static inline uint64_t whole_part64(rep bits) {
    int shift = BIAS + 63 - exponent_field(bits);
    uint64_t whole = (uint64_t)normal_significand(bits) << (64 - WIDTH) >> (shift & 63);
    return shift > 63 ? 0 : whole;
}

static inline int32_t to_int32(rep bits) {
    uint32_t whole = whole_part32(bits), limit = (uint32_t)INT32_MAX + is_negative_number(bits);
    whole = bits & SIGN ? -whole : whole;
    return exponent_field(bits) >= BIAS + 31 ? limit : whole;
}

static inline int64_t to_int64(rep bits) {
    uint64_t whole = whole_part64(bits), limit = (uint64_t)INT64_MAX + is_negative_number(bits);
    whole = bits & SIGN ? -whole : whole;
    return exponent_field(bits) >= BIAS + 63 ? limit : whole;
}

static inline uint32_t to_uint32(rep bits) {
    uint32_t whole = whole_part32(bits);
    whole = exponent_field(bits) >= BIAS + 32 ? UINT32_MAX : whole;
    return is_negative_number(bits) ? 0 : whole;
}

static inline uint64_t to_uint64(rep bits) {
    uint64_t whole = whole_part64(bits);
    whole = exponent_field(bits) >= BIAS + 64 ? UINT64_MAX : whole;
    return is_negative_number(bits) ? 0 : whole;
}
