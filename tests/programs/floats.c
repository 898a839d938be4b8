// Arithmetic, comparisons and conversions in both formats, with NaNs, infinities and subnormals.
#include "digest.h"
#include <float.h>
#include <math.h>

static const volatile double values[] = {
    0.0, -0.0, 1, -1.5, 0.1, 3, 255.75, 16777217, -2147483648.0, 4294967040.0, 1e18,
    FLT_MAX, FLT_MIN, 0x1p-149, DBL_MAX, 0x1p-1074, INFINITY, -INFINITY, NAN,
};

#define DEFINE_EXERCISE(real, suffix)                                                                      \
    NOINLINE static void exercise_##real(void) {                                                           \
        for (int i = 0; i < COUNT(values); i++)                                                            \
            for (int j = 0; j < COUNT(values); j++) {                                                      \
                real a = values[i], b = values[j];                                                         \
                note_##real(a + b), note_##real(a - b), note_##real(a * b), note_##real(a / b), note_##real(a * b + a); \
            }                                                                                              \
        report(#real " arithmetic");                                                                       \
        for (int i = 0; i < COUNT(values); i++)                                                            \
            for (int j = 0; j < COUNT(values); j++) {                                                      \
                real a = values[i], b = values[j];                                                         \
                note(a == b), note(a != b), note(a < b), note(a <= b), note(a > b), note(a >= b);          \
                note(!(a < b)), note(!(a >= b)), note(isunordered(a, b)), note(islessgreater(a, b));       \
                note_##real(a < b ? a : b);                                                                \
                if (!(a > b)) note(i);                                                                     \
            }                                                                                              \
        report(#real " comparisons");                                                                      \
        for (int i = 0; i < COUNT(values); i++) {                                                          \
            real a = values[i];                                                                            \
            note_##real(-a), note_##real(fabs##suffix(a)), note_##real(sqrt##suffix(a));                   \
            note(!!isnan(a)), note(!!isinf(a)), note(!!isfinite(a)), note(!!isnormal(a));                  \
            note(fpclassify(a) == FP_SUBNORMAL);                                                           \
            if (a == a) note(!!signbit(a)), note_##real(copysign##suffix(2, a));                           \
        }                                                                                                  \
        report(#real " signs and classes");                                                                \
        for (int i = 0; i < COUNT(values); i++) {                                                          \
            real a = values[i];                                                                            \
            note_double(a), note_float(a);                                                                 \
            if (a > -128 && a < 128) note((int8_t)a);                                                      \
            if (a > -1 && a < 65536) note((uint16_t)a);                                                    \
            if (a >= -0x1p31f && a < 0x1p31f) note((int32_t)a);                                            \
            if (a > -1 && a < 0x1p32f) note((uint32_t)a);                                                  \
            if (a >= -0x1p63f && a < 0x1p63f) note64((int64_t)a);                                          \
            if (a > -1 && a < 0x1p64f) note64((uint64_t)a);                                                \
        }                                                                                                  \
        EACH32(n) note_##real(n), note_##real((int32_t)n), note_##real((int8_t)n), note_##real((uint16_t)n), note_##real(n > 3); \
        EACH64(n) note_##real(n), note_##real((int64_t)n);                                                 \
        report(#real " conversions");                                                                      \
    }

DEFINE_EXERCISE(float, f)
DEFINE_EXERCISE(double, )

int main(void) { exercise_float(), exercise_double(); }
