#include "constants.h"
#include <math.h>
#include <stdbool.h>

// Taylor's series in u^2 for (atan u - u) / u^3, enough for |u| <= 1 / 16.
static const double ATAN_SERIES[] = {-1. / 3, 1. / 5, -1. / 7, 1. / 9, -1. / 11, 1. / 13, -1. / 15};

// The angle of (x, y), or of (-x, y) if leftwards. Neither is negative, and the larger is near 1.
__attribute__((noinline)) static double angle_of(pair y, pair x, bool leftwards) {
    bool steep = y.high > x.high;
    pair t = steep ? over(x, y) : over(y, x);
    int eighths = t.high * 8 + 0.5;
    pair nearest = widen(eighths * 0.125);
    pair u = eighths ? over(minus(t, nearest), plus(widen(1), times(t, nearest))) : t;
    double square = u.high * u.high;
    pair angle = plus(ATAN_OF_EIGHTHS[eighths], (pair){u.high, u.low + u.high * square * POLYNOMIAL(square, ATAN_SERIES)});
    if (steep) angle = minus(HALF_PI, angle);
    if (leftwards) angle = minus((pair){2 * HALF_PI.high, 2 * HALF_PI.low}, angle);
    return angle.high;
}

double atan2(double y, double x) {
    if (isunordered(x, y)) return x + y;
    double rise = __builtin_fabs(y), run = __builtin_fabs(x);
    if (isinf(rise) || isinf(run)) rise = rise == INFINITY, run = run == INFINITY;
    if (rise == 0) run = 1;
    // Scaling would round a tiny result twice.
    if (!signbit(x) && rise < run * 0x1p-60) return __builtin_copysign(rise / run, y);
    int power;
    frexp(rise > run ? rise : run, &power);
    return __builtin_copysign(angle_of(widen(scalbn(rise, -power)), widen(scalbn(run, -power)), signbit(x)), y);
}

double atan(double x) { return atan2(x, 1); }

static pair other_leg(double x) { return root_of(times(exact_sum(1, -x), exact_sum(1, x))); }

double asin(double x) {
    if (!(__builtin_fabs(x) <= 1)) return NAN;
    return __builtin_copysign(angle_of(widen(__builtin_fabs(x)), other_leg(x), false), x);
}

double acos(double x) {
    if (!(__builtin_fabs(x) <= 1)) return NAN;
    return angle_of(other_leg(x), widen(__builtin_fabs(x)), x < 0);
}
