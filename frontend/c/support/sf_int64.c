#include "binary32.h"

float __floatdisf(int64_t value) { return from_rep(from_int64(value)); }

float __floatundisf(uint64_t value) { return from_rep(from_uint64(0, value)); }

int64_t __fixsfdi(float value) { return to_int64(to_rep(value)); }

uint64_t __fixunssfdi(float value) { return to_uint64(to_rep(value)); }
