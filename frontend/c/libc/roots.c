#include "double_double.h"
#include <math.h>

double cbrt(double x) {
    if (x == 0 || !isfinite(x)) return x;
    int power;
    double m = frexp(__builtin_fabs(x), &power);
    m = scalbn(m, power % 3);
    // Halley's method triples the correct digits; a last step of Newton's takes the residual exactly.
    double root = 0.7 + 0.25 * m;
    for (int step = 0; step < 3; step++) {
        double cube = root * root * root;
        root *= (cube + 2 * m) / (2 * cube + m);
    }
    double residual = minus(widen(m), times(exact_product(root, root), widen(root))).high;
    return __builtin_copysign(scalbn(root + residual / (3 * root * root), power / 3), x);
}

double hypot(double x, double y) {
    if (isinf(x) || isinf(y)) return INFINITY;
    if (isunordered(x, y)) return x + y;
    int power;
    frexp(__builtin_fabs(x) > __builtin_fabs(y) ? x : y, &power);
    x = scalbn(x, -power), y = scalbn(y, -power);
    return scalbn(root_of(plus(exact_product(x, x), exact_product(y, y))).high, power);
}
