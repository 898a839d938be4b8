// IEEE double precision, as soft_float.h needs it described.
#pragma once
#include <stdint.h>

typedef double real;
typedef uint64_t rep;
typedef int64_t signed_rep;
enum { WIDTH = 64, FRACTION_BITS = 52, BIAS = 1023 };

static inline int leading_zeros(rep value) { return __builtin_clzll(value); }

#include "soft_float_integers.h"
