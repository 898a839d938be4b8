// Multiplication and division in software against the host's hardware.
#include "check.h"

#define DEFINE_CHECKS(bits, mode)                                                                     \
    uint##bits##_t our___udiv##mode(uint##bits##_t, uint##bits##_t),                                  \
        our___umod##mode(uint##bits##_t, uint##bits##_t);                                             \
    int##bits##_t our___div##mode(int##bits##_t, int##bits##_t),                                      \
        our___mod##mode(int##bits##_t, int##bits##_t);                                                \
                                                                                                      \
    static void check_division##bits(uint##bits##_t a, uint##bits##_t b) {                            \
        int##bits##_t x = a, y = b, negated = -a;                                                     \
        CHECK(our___udiv##mode(a, b) == (b ? a / b : UINT##bits##_MAX), "%ju %ju", (uintmax_t)a, (uintmax_t)b); \
        CHECK(our___umod##mode(a, b) == (b ? a % b : a), "%ju %ju", (uintmax_t)a, (uintmax_t)b);      \
        CHECK(our___div##mode(x, y) == (y == 0 ? -1 : y == -1 ? negated : x / y), "%jd %jd", (intmax_t)x, (intmax_t)y); \
        CHECK(our___mod##mode(x, y) == (y == 0 ? x : y == -1 ? 0 : x % y), "%jd %jd", (intmax_t)x, (intmax_t)y); \
    }

DEFINE_CHECKS(32, si3)
DEFINE_CHECKS(64, di3)
uint32_t our___mulsi3(uint32_t, uint32_t);

int main(void) {
    for (int round = 0; round < 500000; round++) {
        uint64_t a = tricky_bits(), b = tricky_bits();
        check_division32(a, b);
        check_division64(a, b);
        CHECK(our___mulsi3(a, b) == (uint32_t)(a * b), "%jx %jx", (uintmax_t)a, (uintmax_t)b);
    }
}
