// Long and mixed argument lists, fixed and variadic.
#include "digest.h"
#include <stdarg.h>

typedef struct { int32_t a, b; } two;
typedef struct { int32_t cells[5]; } five;

NOINLINE int8_t integers(int8_t a, uint8_t b, int16_t c, uint16_t d, int32_t e, int64_t f, int64_t straddling, int8_t g,
                         int64_t h, _Bool i, uint16_t j) {
    note(a), note(b), note(c), note(d), note(e), note64(f), note64(straddling), note(g), note64(h), note(i), note(j);
    return (int8_t)(a * g);
}

NOINLINE double reals(float a, double b, int c, float d, double e, double f, float g, double h, double i, float j, double k,
                      int64_t l, double m, float n, double o, double p) {
    note_float(a), note_double(b), note(c), note_float(d), note_double(e), note_double(f), note_float(g), note_double(h);
    note_double(i), note_float(j), note_double(k), note64(l), note_double(m), note_float(n), note_double(o);
    return p - a;
}

// Passes its arguments on in another order, so that the moves form cycles.
NOINLINE uint32_t permute(int depth, uint32_t a, uint32_t b, uint32_t c, uint32_t d, uint32_t e, uint32_t f, uint32_t g,
                          uint32_t h, uint32_t i) {
    if (depth) note(permute(depth - 1, b, a, d, e, c, i, f, g, h));
    return a + 2 * b + 3 * c + 5 * d + 7 * e + 11 * f + 13 * g + 17 * h + 19 * i;
}

NOINLINE static void consume(const char *kinds, va_list list) {
    for (; *kinds; kinds++) switch (*kinds) {
        case 'i': note(va_arg(list, int)); break;
        case 'l': note64(va_arg(list, long long)); break;
        case 'd': note_double(va_arg(list, double)); break;
        case 's': note(va_arg(list, const char *)[1]); break;
        case '2': note(va_arg(list, two).b); break;
        case '5': note(va_arg(list, five).cells[4]); break;
        }
}

NOINLINE void twice(const char *kinds, ...) {
    va_list list, copy;
    va_start(list, kinds);
    va_copy(copy, list);
    consume(kinds, list), consume(kinds, copy);
    va_end(copy), va_end(list);
}

NOINLINE void after_many(int a, double b, int64_t c, int d, int e, int f, int g, int h, int i, const char *kinds, ...) {
    va_list list;
    va_start(list, kinds);
    note(a + d + e + f + g + h + i), note_double(b), note64(c), consume(kinds, list);
    va_end(list);
}

int main(void) {
    int n = opaque(-3);
    long long wide = n * 0x123456789ll;
    note(integers(n, n, n * 999, n, n, wide, ~wide, -100, wide * 5, n, 65535));
    note_double(reals(n, 0.1, n, 2.5f, n * 1e100, 4, 5, 6, 7, n * 0.5f, 9, wide, n * 0.3, 12, 13, n));
    note(permute(opaque(7), 1, 2, 3, 4, 5, 6, 7, 8, 9));
    report("fixed");
    twice(""), twice("l", wide), twice("il", n, wide), twice("did", 1.5f, (int8_t)n, n * 0.1);
    twice("iiiiiildsdil", 1, 2, 3, 4, 5, n, wide, 2.5, "text", -0.0, n, ~wide);
    twice("2i52d", (two){1, n}, n, (five){{1, 2, 3, 4, n}}, (two){n, 9}, 1e-5);
    after_many(n, 0.5, wide, 1, 2, 3, 4, 5, 6, "dil", 3.25, n, wide);
    report("variadic");
}
