// Exact functions against glibc bit for bit, and the others against its long double forms.
#define _GNU_SOURCE
#include "check.h"
#include <float.h>
#include <math.h>

enum { ROUNDS = 60000 };

static const double SPECIAL[] = {
    0, 0.5, 1, 1.5, 2, 2.5, 3, 8, 10, 1000, INFINITY, NAN, DBL_MAX, DBL_MIN, DBL_TRUE_MIN, FLT_MAX, FLT_TRUE_MIN,
    M_PI, M_PI_2, M_PI_4, 709.78, 710.47, 745.1, 1024, 1074, 0x1p53, 0x1p53 - 1, 1 + DBL_EPSILON, 1 - DBL_EPSILON / 2,
    0x1.6ac5b262ca1ffp849, // The double nearest to a multiple of pi / 2.
};
enum { SPECIALS = 2 * COUNT(SPECIAL) };

static double special(int index) { return index % 2 ? -SPECIAL[index / 2] : SPECIAL[index / 2]; }

static double random_argument(void) {
    double unit = (int64_t)random_bits() * 0x1p-63;
    double choices[] = {unit, 4 * unit, 30 * unit, 1100 * unit, 1 + ldexp(unit, -(int)random_below(50)),
                        (int)(40 * unit) * 0.5, tricky_double(), tricky_float()};
    double x = choices[random_below(COUNT(choices))];
    return isnan(x) ? NAN : x;
}

// The first rounds try every pair of special values.
static double first_argument(int round) { return round < SPECIALS * SPECIALS ? special(round / SPECIALS) : random_argument(); }
static double second_argument(int round) { return round < SPECIALS * SPECIALS ? special(round % SPECIALS) : random_argument(); }

static bool same(double a, double b) { return isnan(a) ? isnan(b) : double_bits(a) == double_bits(b); }

static double error_in_ulps(double got, long double exact, double rounded, int precision, int lowest_exponent) {
    if (!isfinite(rounded) || exact == 0) return same(got, rounded) ? 0 : INFINITY;
    if (isnan(got) || !signbit(got) != !signbit(rounded)) return INFINITY;
    int exponent;
    frexpl(exact, &exponent);
    return ldexpl(fabsl(got - exact), precision - (exponent < lowest_exponent ? lowest_exponent : exponent));
}

#define APPROXIMATE(name, ...)                                                                                      \
    do {                                                                                                            \
        OURS(name);                                                                                                 \
        OURS(name##f);                                                                                              \
        double worst = 0, worst_float = 0;                                                                          \
        for (int round = 0; round < ROUNDS; round++) {                                                              \
            double x = first_argument(round), y = second_argument(round);                                           \
            long double exact = name##l(__VA_ARGS__);                                                               \
            worst = fmax(worst, error_in_ulps(our_##name(__VA_ARGS__), exact, exact, DBL_MANT_DIG, DBL_MIN_EXP));   \
            CHECK(worst < 1.1, #name " %a %a: %g ulp", x, y, worst);                                                \
            x = (float)x, y = (float)y, exact = name##l(__VA_ARGS__);                                               \
            worst_float = fmax(worst_float,                                                                         \
                error_in_ulps(our_##name##f(__VA_ARGS__), exact, (float)exact, FLT_MANT_DIG, FLT_MIN_EXP));         \
            CHECK(worst_float < 0.501, #name "f %a %a: %g ulp", x, y, worst_float);                                 \
        }                                                                                                           \
        printf("  %-6s worst error %.2f ulp, in float %.2f\n", #name, worst, worst_float);                          \
    } while (0)

#define EXACT(name, ...)                                                                                 \
    do {                                                                                                 \
        OURS(name);                                                                                      \
        OURS(name##f);                                                                                   \
        CHECK(same(our_##name(__VA_ARGS__), name(__VA_ARGS__)), #name " %a %a %a", x, y, z);             \
        CHECK(same(our_##name##f(__VA_ARGS__), name##f(__VA_ARGS__)), #name "f %a %a %a", x, y, z);      \
    } while (0)

#define SPLITS(name, type)                                                                               \
    do {                                                                                                 \
        OURS(name);                                                                                      \
        type ours, theirs;                                                                               \
        CHECK(same(our_##name(x, &ours), name(x, &theirs)) && same(ours, theirs), #name " %a", x);       \
    } while (0)

static void check_exact(double x, double y, double z) {
    int power = random_below(2) ? (int)random_below(4400) - 2200 : (int)tricky_bits();
    EXACT(fabs, x); EXACT(sqrt, x); EXACT(copysign, x, y); EXACT(fdim, x, y);
    EXACT(floor, x); EXACT(ceil, x); EXACT(trunc, x); EXACT(round, x);
    EXACT(rint, x); EXACT(nearbyint, x); EXACT(roundeven, x);
    EXACT(fmod, x, y); EXACT(ldexp, x, power); EXACT(scalbn, x, power / 16);
    EXACT(fma, x, y, z); EXACT(fma, x, y, -x * y); EXACT(fma, x, y, -(float)x * (float)y);
    SPLITS(frexp, int); SPLITS(frexpf, int); SPLITS(modf, double); SPLITS(modff, float);
    // C leaves the order of the two zeros open.
    if ((float)x != 0 || (float)y != 0) { EXACT(fmin, x, y); EXACT(fmax, x, y); }
    if (fabs(x) < 0x1p62) { EXACT(lround, x); EXACT(lrint, x); EXACT(llround, x); EXACT(llrint, x); }
}

int main(void) {
    for (int round = 0; round < 5 * ROUNDS; round++) check_exact(first_argument(round), second_argument(round), random_argument());
    APPROXIMATE(sin, x); APPROXIMATE(cos, x); APPROXIMATE(tan, x);
    APPROXIMATE(asin, x); APPROXIMATE(acos, x); APPROXIMATE(atan, x); APPROXIMATE(atan2, y, x);
    APPROXIMATE(sinh, x); APPROXIMATE(cosh, x); APPROXIMATE(tanh, x);
    APPROXIMATE(exp, x); APPROXIMATE(exp2, x); APPROXIMATE(expm1, x);
    APPROXIMATE(log, x); APPROXIMATE(log2, x); APPROXIMATE(log10, x); APPROXIMATE(log1p, x);
    APPROXIMATE(pow, x, y); APPROXIMATE(cbrt, x); APPROXIMATE(hypot, x, y);
}
