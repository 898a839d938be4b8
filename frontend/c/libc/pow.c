#include "double_double.h"
#include <math.h>
#include <stdbool.h>

static double power_of_magnitude(double x, double y) {
    if (x == 1) return 1;
    // With so large an exponent, even the neighbours of 1 leave the range.
    if (x == 0 || x == INFINITY || __builtin_fabs(y) > 0x1p70) return (x > 1) == (y > 0) ? INFINITY : 0;
    return __mdlc_exp(times(widen(y), __mdlc_precise_log(x)));
}

double pow(double x, double y) {
    if (y == 0 || x == 1) return 1;
    if (isunordered(x, y)) return x + y;
    bool odd = false;
    if (signbit(x)) {
        bool whole = trunc(y) == y;
        if (!whole && x != 0 && x != -INFINITY) return NAN;
        odd = whole && trunc(y * 0.5) != y * 0.5;
    }
    double size = power_of_magnitude(__builtin_fabs(x), y);
    return odd ? -size : size;
}
