// The product and the quotient of a + bi and c + di, which clang calls. Infinities follow Annex G of the C standard.
#include <math.h>

typedef __typeof__(__builtin_complex((real)0, (real)0)) complex_real;

// Floats are divided as doubles, since the smaller part of a divisor could vanish when it is scaled.
typedef __typeof__((real)0 + 0.0) wider;
#define WIDER(name) _Generic((wider)0, double: name, default: NAME(name))

// One for an infinity and zero for anything else, with the sign kept.
static real direction(real x) { return NAME(copysign)(isinf(x) ? 1 : 0, x); }

static real zero_if_nan(real x) { return isnan(x) ? NAME(copysign)(0, x) : x; }

static complex_real scaled(real factor, real x, real y) { return __builtin_complex(factor * x, factor * y); }

complex_real ROUTINE(mul)(real a, real b, real c, real d) {
    real ac = a * c, bd = b * d, ad = a * d, bc = b * c, x = ac - bd, y = ad + bc;
    if (!isnan(x) || !isnan(y)) return __builtin_complex(x, y);

    bool left = isinf(a) || isinf(b), right = isinf(c) || isinf(d);
    if (!left && !right && !isinf(ac) && !isinf(bd) && !isinf(ad) && !isinf(bc)) return __builtin_complex(x, y);
    a = left ? direction(a) : zero_if_nan(a);
    b = left ? direction(b) : zero_if_nan(b);
    c = right ? direction(c) : zero_if_nan(c);
    d = right ? direction(d) : zero_if_nan(d);
    return scaled(INFINITY, a * c - b * d, a * d + b * c);
}

complex_real ROUTINE(div)(real a, real b, real c, real d) {
    // The divisor is scaled to near one, so that its square neither overflows nor vanishes.
    int exponent;
    NAME(frexp)(NAME(fmax)(NAME(fabs)(c), NAME(fabs)(d)), &exponent);
    wider u = WIDER(scalbn)(c, -exponent), v = WIDER(scalbn)(d, -exponent), square = u * u + v * v;
    real x = WIDER(scalbn)((a * u + b * v) / square, -exponent), y = WIDER(scalbn)((b * u - a * v) / square, -exponent);
    c = u, d = v;
    if (!isnan(x) || !isnan(y)) return __builtin_complex(x, y);

    if (square == 0 && (!isnan(a) || !isnan(b))) return scaled(NAME(copysign)(INFINITY, c), a, b);
    if ((isinf(a) || isinf(b)) && isfinite(c) && isfinite(d)) {
        a = direction(a);
        b = direction(b);
        return scaled(INFINITY, a * c + b * d, b * c - a * d);
    }
    if ((isinf(c) || isinf(d)) && isfinite(a) && isfinite(b)) {
        c = direction(c);
        d = direction(d);
        return scaled(0, a * c + b * d, b * c - a * d);
    }
    return __builtin_complex(x, y);
}
