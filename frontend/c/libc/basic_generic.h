// Signs, order and the square root, in the including file's format and under its NAME.
#include <math.h>

real NAME(fabs)(real x) { return from_rep(magnitude(to_rep(x))); }

real NAME(copysign)(real x, real y) { return from_rep(magnitude(to_rep(x)) | (to_rep(y) & SIGN)); }

// The machine's instruction, or else the support routine.
real NAME(sqrt)(real x) { return NAME(__builtin_sqrt)(x); }

static bool is_nan(rep bits) { return magnitude(bits) > INFINITE; }

// Puts -0 before +0.
static bool precedes(rep a, rep b) { return (a & b & SIGN) ? a > b : (signed_rep)a < (signed_rep)b; }

real NAME(fmin)(real x, real y) {
    rep a = to_rep(x), b = to_rep(y);
    return is_nan(b) || (!is_nan(a) && precedes(a, b)) ? x : y;
}

real NAME(fmax)(real x, real y) {
    rep a = to_rep(x), b = to_rep(y);
    return is_nan(b) || (!is_nan(a) && precedes(b, a)) ? x : y;
}

real NAME(fdim)(real x, real y) { return x <= y ? 0 : x - y; }
