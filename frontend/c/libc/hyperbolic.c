#include "double_double.h"
#include <math.h>

// Below the first, x^2 is lost beside 1. Above the second, e^-x is lost beside e^x.
static const double SMALL = 0x1p-28, LARGE = 22;

// Halves first, since e^x overflows a little before the result does.
static double half_exp(double x) {
    if (!(x < 800)) return x * INFINITY;
    exponential e = __mdlc_exponential(widen(x));
    return scalbn(plus(widen(1), e.excess).high, e.power - 1);
}

double sinh(double x) {
    double size = __builtin_fabs(x);
    if (size < SMALL) return x;
    if (!(size < LARGE)) return __builtin_copysign(half_exp(size), x);
    pair excess = __mdlc_expm1(size);
    return __builtin_copysign(0.5, x) * plus(excess, over(excess, plus(excess, widen(1)))).high;
}

double cosh(double x) {
    double size = __builtin_fabs(x);
    if (!(size < LARGE)) return half_exp(size);
    pair growth = plus(__mdlc_expm1(size), widen(1));
    return 0.5 * plus(growth, over(widen(1), growth)).high;
}

double tanh(double x) {
    double size = __builtin_fabs(x);
    if (!(size >= SMALL)) return x;
    if (size >= LARGE) return __builtin_copysign(1, x);
    pair excess = __mdlc_expm1(2 * size);
    return __builtin_copysign(over(excess, plus(excess, widen(2))).high, x);
}
