#include "binary128.h"
#ifdef HAS_BINARY128

__attribute__((noinline)) long double __addtf3(long double a, long double b) { return from_rep(add(to_rep(a), to_rep(b))); }

long double __subtf3(long double a, long double b) { return __addtf3(a, from_rep(to_rep(b) ^ SIGN)); }

#endif
