#include "binary64.h"

double __floatdidf(int64_t value) { return from_rep(from_int64(value)); }

double __floatundidf(uint64_t value) { return from_rep(from_uint64(0, value)); }

int64_t __fixdfdi(double value) { return to_int64(to_rep(value)); }

uint64_t __fixunsdfdi(double value) { return to_uint64(to_rep(value)); }
