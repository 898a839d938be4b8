// Quotients and remainders, by variables and by constants.
#include "digest.h"

#define BY(x, divisor) note(x / (divisor)), note(x % (divisor))
#define BY64(x, divisor) note64(x / (divisor)), note64(x % (divisor))

NOINLINE static int elements_between(const int (*from)[3], const int (*to)[3]) { return (int)(to - from); }

int main(void) {
    EACH32(a) EACH32(b) if (b) {
        BY(a, b);
        if (a != 0x80000000 || b != 0xffffffff) BY((int32_t)a, (int32_t)b);
        if ((uint8_t)b) BY((uint8_t)a, (uint8_t)b), BY((int16_t)a, (int8_t)b);
    }
    report("32 bits by variables");
    EACH64(a) EACH64(b) if (b) {
        BY64(a, b);
        if (a != 0x8000000000000000 || b != UINT64_MAX) BY64((int64_t)a, (int64_t)b);
    }
    report("64 bits by variables");
    EACH32(a) BY(a, 3), BY(a, 7), BY(a, 10), BY(a, 14), BY(a, 16), BY(a, 641), BY(a, 0x7fffffff), BY(a, 0x80000001u);
    report("unsigned by constants");
    EACH32(a) {
        int32_t x = (int32_t)a;
        BY(x, 2), BY(x, 3), BY(x, 7), BY(x, -5), BY(x, -8), BY(x, 1000), BY(x, 1 << 30), BY(x, INT32_MAX), BY(x, INT32_MIN);
        BY((int8_t)a, 3), BY((uint8_t)a, 7), BY((int16_t)a, -10), BY((uint16_t)a, 1000);
    }
    report("signed and narrow by constants");
    EACH64(a) {
        int64_t x = (int64_t)a;
        BY64(a, 7), BY64(a, 10), BY64(a, 1ull << 40), BY64(a, 0x100000001), BY64(x, 4), BY64(x, -3), BY64(x, 1ll << 33);
    }
    report("64 bits by constants");
    static const int rows[9][3];
    for (int i = 0; i < COUNT(rows); i++) note(elements_between(rows + opaque(4), rows + i));
    report("exact");
}
