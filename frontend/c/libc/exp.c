#include "constants.h"
#include <math.h>

// Taylor's series for (e^r - 1 - r) / r^2, enough for |r| <= ln(2) / 2.
static const double EXP_SERIES[] = {
    1. / 2,      1. / 6,       1. / 24,       1. / 120,       1. / 720,        1. / 5040,        1. / 40320,
    1. / 362880, 1. / 3628800, 1. / 39916800, 1. / 479001600, 1. / 6227020800, 1. / 87178291200,
};

__attribute__((noinline)) exponential __mdlc_exponential(pair x) {
    int power = x.high * M_LOG2E + __builtin_copysign(0.5, x.high);
    pair r = exact_sum(x.high - power * SHORT_LN2.high, x.low - power * SHORT_LN2.low);
    double tail = r.high * r.high * POLYNOMIAL(r.high, EXP_SERIES) + r.low * (1 + r.high);
    return (exponential){ordered_sum(r.high, tail), power};
}

double __mdlc_exp(pair x) {
    if (!(__builtin_fabs(x.high) < 800)) return x.high < 0 ? 0 : x.high * INFINITY;
    exponential e = __mdlc_exponential(x);
    pair sum = ordered_sum(1, e.excess.high);
    return scalbn(sum.high + (sum.low + e.excess.low), e.power);
}

// For |x| up to a few hundred.
pair __mdlc_expm1(double x) {
    exponential e = __mdlc_exponential(widen(x));
    double scale = scalbn(1, e.power);
    return plus(exact_sum(scale, -1), (pair){e.excess.high * scale, e.excess.low * scale});
}

double exp(double x) { return __mdlc_exp(widen(x)); }

double exp2(double x) { return __mdlc_exp(__builtin_fabs(x) < 1100 ? times(widen(x), LN2) : widen(x)); }

double expm1(double x) {
    if (x == 0) return x;
    return __builtin_fabs(x) < 50 ? __mdlc_expm1(x).high : exp(x) - 1;
}
