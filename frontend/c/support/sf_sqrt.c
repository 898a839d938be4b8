#include "binary32.h"

float __mdlc_sqrtsf2(float a) { return from_rep(square_root(to_rep(a))); }
