#include "binary32.h"

float __divsf3(float a, float b) { return from_rep(divide(to_rep(a), to_rep(b))); }
