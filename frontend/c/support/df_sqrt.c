#include "binary64.h"

double __mdlc_sqrtdf2(double a) { return from_rep(square_root(to_rep(a))); }
