// Soft float against the host's hardware, bit for bit.
#include "check.h"
#include <math.h>

static uint32_t canonical_float(float value) { return isnan(value) ? 0x7fc00000 : float_bits(value); }
static uint64_t canonical_double(double value) { return isnan(value) ? 0x7ff8000000000000 : double_bits(value); }

#define SATURATED(type, low, high, x) (isnan(x) || x >= (double)high ? high : x <= (double)low ? low : (type)x)

#define DEFINE_CHECKS(real, mode, root)                                                                      \
    real our___add##mode##3(real, real), our___sub##mode##3(real, real), our___mul##mode##3(real, real),     \
        our___div##mode##3(real, real), our___mdlc_sqrt##mode##2(real), our___floatsi##mode(int32_t),        \
        our___floatunsi##mode(uint32_t), our___floatdi##mode(int64_t), our___floatundi##mode(uint64_t);      \
    int our___eq##mode##2(real, real), our___lt##mode##2(real, real), our___le##mode##2(real, real),         \
        our___unord##mode##2(real, real);                                                                    \
    int32_t our___fix##mode##si(real);                                                                       \
    uint32_t our___fixuns##mode##si(real);                                                                   \
    int64_t our___fix##mode##di(real);                                                                       \
    uint64_t our___fixuns##mode##di(real);                                                                   \
                                                                                                             \
    static void check_##real(real a, real b, uint64_t n) {                                                   \
        CHECK(real##_bits(our___add##mode##3(a, b)) == canonical_##real(a + b), "%a %a", a, b);              \
        CHECK(real##_bits(our___sub##mode##3(a, b)) == canonical_##real(a - b), "%a %a", a, b);              \
        CHECK(real##_bits(our___mul##mode##3(a, b)) == canonical_##real(a * b), "%a %a", a, b);              \
        CHECK(real##_bits(our___div##mode##3(a, b)) == canonical_##real(a / b), "%a %a", a, b);              \
        CHECK(real##_bits(our___mdlc_sqrt##mode##2(a)) == canonical_##real(root(a)), "%a", a);               \
        CHECK((our___eq##mode##2(a, b) == 0) == (a == b), "%a %a", a, b);                                    \
        CHECK((our___lt##mode##2(a, b) < 0) == (a < b), "%a %a", a, b);                                      \
        CHECK((our___le##mode##2(a, b) <= 0) == (a <= b), "%a %a", a, b);                                    \
        CHECK(our___unord##mode##2(a, b) == isunordered(a, b), "%a %a", a, b);                               \
        CHECK(our___fix##mode##si(a) == SATURATED(int32_t, INT32_MIN, INT32_MAX, a), "%a", a);               \
        CHECK(our___fixuns##mode##si(a) == SATURATED(uint32_t, 0, UINT32_MAX, a), "%a", a);                  \
        CHECK(our___fix##mode##di(a) == SATURATED(int64_t, INT64_MIN, INT64_MAX, a), "%a", a);               \
        CHECK(our___fixuns##mode##di(a) == SATURATED(uint64_t, 0, UINT64_MAX, a), "%a", a);                  \
        CHECK(real##_bits(our___floatsi##mode(n)) == real##_bits((int32_t)n), "%jx", (uintmax_t)n);          \
        CHECK(real##_bits(our___floatunsi##mode(n)) == real##_bits((uint32_t)n), "%jx", (uintmax_t)n);       \
        CHECK(real##_bits(our___floatdi##mode(n)) == real##_bits((int64_t)n), "%jx", (uintmax_t)n);          \
        CHECK(real##_bits(our___floatundi##mode(n)) == real##_bits(n), "%jx", (uintmax_t)n);                 \
    }

DEFINE_CHECKS(float, sf, sqrtf)
DEFINE_CHECKS(double, df, sqrt)
double our___extendsfdf2(float);
float our___truncdfsf2(double);

int main(void) {
    for (int round = 0; round < 500000; round++) {
        float a = tricky_float();
        double x = tricky_double();
        check_float(a, tricky_float(), tricky_bits());
        check_float(a, float_from(float_bits(a) + (tricky_bits() >> (36 + random_below(28)))), tricky_bits());
        check_double(x, tricky_double(), tricky_bits());
        check_double(x, double_from(double_bits(x) + (tricky_bits() >> (6 + random_below(58)))), tricky_bits());
        CHECK(double_bits(our___extendsfdf2(a)) == canonical_double(a), "%a", a);
        CHECK(float_bits(our___truncdfsf2(x)) == canonical_float(x), "%a", x);
        x = double_from(double_bits(a) + (tricky_bits() >> 33));
        CHECK(float_bits(our___truncdfsf2(x)) == canonical_float(x), "%a", x);
    }
}
