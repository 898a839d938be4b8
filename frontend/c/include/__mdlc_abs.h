#ifndef __MDLC_ABS_H
#define __MDLC_ABS_H

/* Both <cstdlib> and <cmath> have all of these. With only C's, a float would lose its fraction. */
#include <stdlib.h>

inline long abs(long __x) { return __builtin_labs(__x); }
inline long long abs(long long __x) { return __builtin_llabs(__x); }
inline float abs(float __x) { return __builtin_fabsf(__x); }
inline double abs(double __x) { return __builtin_fabs(__x); }
inline long double abs(long double __x) { return __builtin_fabsl(__x); }

#endif
