#include "binary64.h"

double __divdf3(double a, double b) { return from_rep(divide(to_rep(a), to_rep(b))); }
