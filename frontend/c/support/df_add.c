#include "binary64.h"

double __adddf3(double a, double b) { return from_rep(add(to_rep(a), to_rep(b))); }

double __subdf3(double a, double b) { return from_rep(add(to_rep(a), to_rep(b) ^ SIGN)); }
