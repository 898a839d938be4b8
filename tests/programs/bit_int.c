// Integers of odd widths. The expected output is clang's, since gcc 12 has no _BitInt.
#include "digest.h"

#define DEFINE_EXERCISE(width)                                                                  \
    NOINLINE static void exercise##width(uint64_t first, uint64_t second) {                     \
        typedef unsigned _BitInt(width) natural;                                                \
        typedef _BitInt(width) integer;                                                         \
        natural a = (natural)(int64_t)first, b = (natural)second * (natural)first + (natural)1; \
        unsigned count = (uint32_t)second % width;                                              \
        natural results[] = {a + b, a - b, a * b, a << count, b >> count, (natural)((integer)a >> count)}; \
        for (int i = 0; i < COUNT(results); i++)                                                \
            note64((uint64_t)results[i]), note64((uint64_t)((integer)results[i] >> (width / 2))); \
        note((a < b) | ((integer)a < (integer)b) << 1 | (a == b) << 2);                         \
    }

DEFINE_EXERCISE(5)
DEFINE_EXERCISE(24)
DEFINE_EXERCISE(33)
DEFINE_EXERCISE(65)
DEFINE_EXERCISE(100)

int main(void) {
    EACH64(a) EACH64(b) exercise5(a, b);
    report("5 bits");
    EACH64(a) EACH64(b) exercise24(a, b);
    report("24 bits");
    EACH64(a) EACH64(b) exercise33(a, b);
    report("33 bits");
    EACH64(a) EACH64(b) exercise65(a, b);
    report("65 bits");
    EACH64(a) EACH64(b) exercise100(a, b);
    report("100 bits");
    EACH64(a) EACH32(b) {
        _BitInt(41) dividend = (_BitInt(41))a, divisor = (_BitInt(41))(b | 1);
        note64((uint64_t)(dividend / divisor)), note64((uint64_t)(dividend % divisor));
    }
    report("division at 41 bits");
}
