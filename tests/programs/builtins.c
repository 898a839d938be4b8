// Builtins, and the idioms that clang turns into intrinsics.
#include "digest.h"

#define OVERFLOWS(type, a, b)                                                      \
    do {                                                                           \
        type result;                                                               \
        note(__builtin_add_overflow((type)a, (type)b, &result)), note64(result);   \
        note(__builtin_sub_overflow((type)a, (type)b, &result)), note64(result);   \
        note(__builtin_mul_overflow((type)a, (type)b, &result)), note64(result);   \
    } while (0)

static int64_t clamp(int64_t value, int64_t low, int64_t high) { return value < low ? low : value > high ? high : value; }

static uint32_t reverse_bits(uint32_t x) {
    x = (x & 0x55555555) << 1 | (x >> 1 & 0x55555555);
    x = (x & 0x33333333) << 2 | (x >> 2 & 0x33333333);
    x = (x & 0x0f0f0f0f) << 4 | (x >> 4 & 0x0f0f0f0f);
    return __builtin_bswap32(x);
}

int main(void) {
    EACH32(a) {
        note(a ? __builtin_clz(a) : 32), note(a ? __builtin_ctz(a) : 32), note(__builtin_popcount(a));
        note(__builtin_parity(a)), note(__builtin_ffs(a)), note(__builtin_clrsb(a));
        note(__builtin_bswap16(a)), note(__builtin_bswap32(a)), note(reverse_bits(a));
    }
    EACH64(a) note(a ? __builtin_clzll(a) : 64), note(a ? __builtin_ctzll(a) : 64), note(__builtin_popcountll(a)), note64(__builtin_bswap64(a));
    report("bit counts and swaps");
    EACH32(a) EACH32(b) {
        OVERFLOWS(int32_t, a, b); OVERFLOWS(uint32_t, a, b); OVERFLOWS(int16_t, a, b); OVERFLOWS(uint8_t, a, b);
        int32_t mixed;
        note(__builtin_add_overflow(a, (int32_t)b, &mixed)), note(mixed);
    }
    report("overflow up to 32 bits");
    EACH64(a) EACH64(b) { OVERFLOWS(int64_t, a, b); OVERFLOWS(uint64_t, a, b); }
    report("overflow at 64 bits");
    EACH32(a) EACH32(b) {
        int32_t x = (int32_t)a, y = (int32_t)b;
        note(a + b < a ? UINT32_MAX : a + b), note(a > b ? a - b : 0);
        note(clamp((int64_t)x + y, INT32_MIN, INT32_MAX)), note(clamp((int64_t)x - y, INT32_MIN, INT32_MAX));
        note(clamp((int16_t)a + (int16_t)b, INT16_MIN, INT16_MAX)), note(clamp((uint8_t)a - (uint8_t)b, 0, 255));
        note(x < 0 ? -a : a), note(x < y ? x : y), note(a > b ? a : b), note((x > y) - (x < y));
    }
    EACH64(a) EACH64(b) note64(a + b < a ? UINT64_MAX : a + b), note64(a > b ? a - b : 0);
    report("saturation");
}
