// With x = 2^power * m and s = (m - 1) / (m + 1), log x = power * ln 2 + 2s + 2s^3 / 3 + 2s^5 / 5 + ...
#include "constants.h"
#include <math.h>
#include <stdbool.h>

static const double SERIES_FROM_SEVENTH[] = {
    2. / 7, 2. / 9, 2. / 11, 2. / 13, 2. / 15, 2. / 17, 2. / 19, 2. / 21, 2. / 23, 2. / 25, 2. / 27,
};

__attribute__((noinline)) static pair logarithm(double x, bool precise) {
    int power;
    double m = frexp(x, &power);
    if (m < M_SQRT1_2) m *= 2, power--;
    pair s = over(widen(m - 1), exact_sum(m, 1)), series;
    double square = s.high * s.high, tail = square * POLYNOMIAL(square, SERIES_FROM_SEVENTH);
    if (precise) {
        pair exact_square = times(s, s);
        series = plus(TWO_THIRDS, times(exact_square, plus(TWO_FIFTHS, widen(tail))));
        series = times(s, plus(widen(2), times(exact_square, series)));
    } else {
        series = ordered_sum(2 * s.high, 2 * s.low + s.high * square * (2. / 3 + square * (2. / 5 + tail)));
    }
    return plus((pair){power * SHORT_LN2.high, power * SHORT_LN2.low}, series);
}

pair __mdlc_precise_log(double x) { return logarithm(x, true); }

static bool has_finite_log(double x) { return x > 0 && x < INFINITY; }

static double special_log(double x) { return x == 0 ? -INFINITY : x < 0 ? NAN : x; }

double log(double x) { return has_finite_log(x) ? logarithm(x, false).high : special_log(x); }

double log2(double x) { return has_finite_log(x) ? times(logarithm(x, false), LOG2_E).high : special_log(x); }

double log10(double x) { return has_finite_log(x) ? times(logarithm(x, false), LOG10_E).high : special_log(x); }

double log1p(double x) {
    if (__builtin_fabs(x) < 0x1p-30) return x - 0.5 * x * x;
    pair sum = exact_sum(1, x);
    if (!has_finite_log(sum.high)) return special_log(sum.high);
    return plus(logarithm(sum.high, false), widen(sum.low / sum.high)).high;
}
