// Shifts, rotates and funnel shifts by every count.
#include "digest.h"

int main(void) {
    EACH32(a) for (unsigned n = opaque(0); n < 32; n++) {
        note(a << n), note(a >> n), note((int32_t)a >> n);
        note(a << n | a >> (-n & 31)), note(a >> n | a << (-n & 31)), note(n ? a << n | digest >> (32 - n) : a);
    }
    report("32 bits");
    EACH64(a) for (unsigned n = opaque(0); n < 64; n++) {
        note64(a << n), note64(a >> n), note64((int64_t)a >> n);
        note64(a << n | a >> (-n & 63)), note64(a >> n | a << (-n & 63));
    }
    report("64 bits");
    EACH32(a) for (unsigned n = opaque(0); n < 16; n++) {
        uint8_t byte = a;
        uint16_t half = a;
        note((uint8_t)(byte << (n & 7) | byte >> (-n & 7))), note((uint16_t)(half >> n | half << (-n & 15)));
        note((int8_t)byte >> (n & 7)), note((int16_t)half >> n);
    }
    report("8 and 16 bits");
#define BY_CONSTANT(n) note64(a << n), note64(a >> n), note64((int64_t)a >> n), note64(a << n | a >> (64 - n))
    EACH64(a) BY_CONSTANT(1), BY_CONSTANT(31), BY_CONSTANT(32), BY_CONSTANT(33), BY_CONSTANT(63);
    EACH32(a) note(a << 5 | a >> 27), note(a >> 9 & 0x7ff), note((int32_t)(a << 7) >> 20);
    report("constant counts");
}
