#include "binary128.h"
#ifdef HAS_BINARY128

long double __mdlc_sqrttf2(long double a) { return from_rep(square_root(to_rep(a))); }

#endif
