// IEEE single precision, as soft_float.h needs it described.
#pragma once
#include <stdint.h>

typedef float real;
typedef uint32_t rep;
typedef int32_t signed_rep;
enum { WIDTH = 32, FRACTION_BITS = 23, BIAS = 127 };

static inline int leading_zeros(rep value) { return __builtin_clz(value); }

#include "soft_float_integers.h"

// A load is several times cheaper than counting on a machine without the instruction.
static const uint8_t leading_zeros_of_byte[256] = {
    [0] = 8,         [1] = 7,         [2 ... 3] = 6,    [4 ... 7] = 5,     [8 ... 15] = 4,
    [16 ... 31] = 3, [32 ... 63] = 2, [64 ... 127] = 1, [128 ... 255] = 0,
};
