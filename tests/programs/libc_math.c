// Exact functions bit for bit. The others are rounded to float, where good libraries agree.
#include "digest.h"
#include <math.h>

static const volatile double values[] = {0.0, -0.3, 0.5, 1, -1.5, 2.5, 10.75, -700.125, 1e22, INFINITY, NAN};

#define EACH(x) for (int x##_at = 0; x##_at < COUNT(values) && (x = values[x##_at], 1); x##_at++)
#define EXACT(name, ...) note_double(name(__VA_ARGS__)), note_float(name##f(__VA_ARGS__))

int main(void) {
    double x, y;
    EACH(x) {
        EXACT(floor, x), EXACT(ceil, x), EXACT(trunc, x), EXACT(round, x), EXACT(rint, x), EXACT(nearbyint, x);
        if (fabs(x) < 1e9) note(lround(x)), note(lrint(x));
    }
    report("rounding");
    EACH(x) {
        int exponent;
        note_double(frexp(x, &exponent)), note(isfinite(x) ? exponent : 0), note_double(modf(x, &y)), note_double(y);
        EXACT(ldexp, x, opaque(-140));
        EACH(y) EXACT(fmod, x, y), EXACT(fmin, x, y), EXACT(fmax, x, y), EXACT(fma, x, y, -0.09);
    }
    report("exact");
    EACH(x) note_float(sin(x)), note_float(cos(x)), note_float(tan(x)), note_float(asin(x)), note_float(acos(x)), note_float(atan2(x, -2));
    report("trigonometric");
    EACH(x) note_float(exp(x)), note_float(expm1(x)), note_float(log(x)), note_float(log10(x)), note_float(tanh(x));
    report("exponential");
    EACH(x) note_float(pow(x, opaque(3))), note_float(pow(1.7, x)), note_float(cbrt(x)), note_float(hypot(x, 2));
    report("powers");
}
