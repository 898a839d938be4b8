// Digests of arithmetic on 128-bit floats. On the host, gcc's `__float128` gives the reference.
#include "../programs/digest.h"
#include <stdarg.h>

#ifdef __riscv
typedef long double quad;
#define ABS __builtin_fabsl
#define COPY_SIGN __builtin_copysignl
#define ROOT __builtin_sqrtl
#else
typedef _Float128 quad;
#define ABS __builtin_fabsf128
#define COPY_SIGN __builtin_copysignf128
#define ROOT __builtin_sqrtf128
#endif

typedef union {
    quad value;
    uint64_t halves[2];
} quad_bits;

// Both ends of this format, of a double and of a float, and the middle.
static const volatile uint16_t exponents[] = {0, 0, 1, 15309, 15361, 16234, 16257, 16382, 16383, 16383, 16414, 16445, 16510, 17406, 32766, 32767};

static uint64_t random_bits(void) {
    static uint64_t state = 1;
    state ^= state << 13, state ^= state >> 7;
    return state ^= state << 17;
}

// Runs of zeros and of ones make ties and long carries.
NOINLINE static quad random_quad(void) {
    unsigned choice = random_bits();
    uint64_t fill = choice & 64 ? -1 : 0;
    uint64_t low = choice & 3 ? random_bits() : fill, high = choice & 12 ? random_bits() : fill;
    if ((choice & 48) == 0) low = 0, high <<= 32 + (choice >> 20 & 31);
    high = high >> 16 | (uint64_t)exponents[choice >> 8 & 15] << 48 | (uint64_t)(choice >> 12) << 63;
    return (quad_bits){.halves = {low, high}}.value;
}

NOINLINE static void note_quad(quad value) {
    quad_bits bits = {value};
    if (value != value) note(1);
    else note64(bits.halves[0]), note64(bits.halves[1]);
}

NOINLINE static quad sum_of(int count, ...) {
    va_list list;
    va_start(list, count);
    quad sum = 0;
    while (count--) sum += va_arg(list, int), sum += va_arg(list, quad);
    va_end(list);
    return sum;
}

static volatile quad tenth = (quad)1 / 10;

int main(void) {
    for (int i = 0; i < ROUNDS; i++) {
        quad a = random_quad(), b = random_quad();
        note_quad(a + b), note_quad(a - b), note_quad(a * b), note_quad(a / b), note_quad(ROOT(ABS(a)));
        note_quad(-a), note_quad(COPY_SIGN(a, b));
        note((a < b) | (a <= b) << 1 | (a > b) << 2 | (a >= a) << 3 | (a == b) << 4 | __builtin_isunordered(a, b) << 5);
        note(__builtin_fpclassify(0, 1, 2, 3, 4, a) | !__builtin_isnormal(b) << 4 | !__builtin_isfinite(b) << 5);
    }
    report("arithmetic");
    for (int i = 0; i < ROUNDS; i++) {
        quad a = random_quad();
        volatile double wide = a;
        volatile float narrow = a;
        note_double(wide), note_float(narrow), note_quad(wide), note_quad(narrow);
        if (ABS(a) < 0x1p63) note64((int64_t)a), note64((uint64_t)ABS(2 * a));
        if (ABS(a) < 0x1p31) note((int)a);
    }
    EACH64(bits) note_quad(bits), note_quad((int64_t)bits), note_quad((int)bits), note_quad((unsigned)bits);
    report("conversions");
    note_quad(sum_of(3, 1, tenth, 2, tenth * tenth, 3, -tenth));
    report("passing");
    return 0;
}
