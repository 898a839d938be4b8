#include "binary128.h"
#ifdef HAS_BINARY128

long double __divtf3(long double a, long double b) { return from_rep(divide(to_rep(a), to_rep(b))); }

#endif
