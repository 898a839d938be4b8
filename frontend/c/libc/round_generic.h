// Rounding to whole numbers, in the including file's format and under its NAME.
#include <math.h>

typedef enum { TO_ZERO, DOWN, UP, TIES_AWAY, TIES_EVEN } direction;

__attribute__((always_inline)) static inline real to_whole(real x, direction way) {
    const rep one = (rep)BIAS << FRACTION_BITS, half = one - HIDDEN_BIT;
    rep sign = to_rep(x) & SIGN, size = magnitude(to_rep(x));
    int exponent = exponent_field(size) - BIAS;
    bool outwards = way == (sign ? DOWN : UP);
    if (exponent >= FRACTION_BITS) return x;
    if (exponent < 0) {
        bool grows = way == TIES_AWAY ? size >= half : way == TIES_EVEN ? size > half : outwards && size;
        return from_rep(sign | (grows ? one : 0));
    }
    rep unit = HIDDEN_BIT >> exponent;
    if (outwards) size += unit - 1;
    if (way == TIES_AWAY) size += unit / 2;
    if (way == TIES_EVEN) size += unit / 2 - !(size & unit);
    return from_rep(sign | (size & -unit));
}

real NAME(trunc)(real x) { return to_whole(x, TO_ZERO); }
real NAME(floor)(real x) { return to_whole(x, DOWN); }
real NAME(ceil)(real x) { return to_whole(x, UP); }
real NAME(round)(real x) { return to_whole(x, TIES_AWAY); }
real NAME(roundeven)(real x) { return to_whole(x, TIES_EVEN); }
real NAME(rint)(real x) { return to_whole(x, TIES_EVEN); }
real NAME(nearbyint)(real x) { return to_whole(x, TIES_EVEN); }
long NAME(lround)(real x) { return NAME(round)(x); }
long NAME(lrint)(real x) { return NAME(rint)(x); }
long long NAME(llround)(real x) { return NAME(round)(x); }
long long NAME(llrint)(real x) { return NAME(rint)(x); }

real NAME(modf)(real x, real *whole) {
    *whole = NAME(trunc)(x);
    real fraction = magnitude(to_rep(x)) == INFINITE ? 0 : x - *whole;
    return from_rep(magnitude(to_rep(fraction)) | (to_rep(x) & SIGN));
}
