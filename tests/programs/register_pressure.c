// More live values than any register file holds, across calls and around loops.
#include "digest.h"

#define EIGHT(f, p) f(p##0) f(p##1) f(p##2) f(p##3) f(p##4) f(p##5) f(p##6) f(p##7)
#define SIXTEEN(f) EIGHT(f, a) EIGHT(f, b)
#define SEVENTY_TWO(f) SIXTEEN(f) EIGHT(f, c) EIGHT(f, d) EIGHT(f, e) EIGHT(f, g) EIGHT(f, h) EIGHT(f, i) EIGHT(f, j)

static volatile uint32_t source = 12345;

NOINLINE static uint32_t next(void) { return source = source * 1664525 + 1013904223; }

#define DECLARE(name) uint32_t name = next();
#define STIR(name) name += carry ^ name >> 3, carry = name;
#define NOTE(name) note(name);

NOINLINE static void without_calls(int rounds) {
    SEVENTY_TWO(DECLARE)
    for (uint32_t carry = 1; rounds--;) { SEVENTY_TWO(STIR) }
    SEVENTY_TWO(NOTE)
}

NOINLINE static void across_calls(int depth) {
    SIXTEEN(DECLARE) EIGHT(DECLARE, c)
    for (int round = opaque(0); round < 3; round++) {
        uint32_t carry = next();
        if (carry & 256) { SIXTEEN(STIR) }
        else if (depth) across_calls(depth - 1);
        // A rotation makes a cycle of copies on the back edge.
        uint32_t first = c0;
        c0 = c1, c1 = c2, c2 = c3, c3 = c4, c4 = c5, c5 = c6, c6 = c7, c7 = first;
    }
    SIXTEEN(NOTE) EIGHT(NOTE, c)
}

#define DECLARE_MIXED(name) double name = next(); float name##_single = next() >> 8; uint64_t name##_wide = next();
#define STIR_MIXED(name) name = name * 0.5 + name##_single, name##_single -= 1.5f, name##_wide += name##_wide << 9 | next();
#define NOTE_MIXED(name) note_double(name), note_float(name##_single), note64(name##_wide);

NOINLINE static void mixed_types(int rounds) {
    SIXTEEN(DECLARE_MIXED)
    while (rounds--) { SIXTEEN(STIR_MIXED) }
    SIXTEEN(NOTE_MIXED)
}

int main(void) {
    without_calls(opaque(9));
    report("in a loop");
    across_calls(opaque(4));
    report("across calls");
    mixed_types(opaque(4));
    report("mixed types");
}
