// Structures passed and returned by value, in each shape that an ABI treats apart.
#include "digest.h"

typedef struct { uint8_t r, g, b; } colour;
typedef struct { int32_t x, y; } point;
typedef struct { float re, im; } complex_float;
typedef struct { double re, im; } complex_double;
typedef struct { float weight; int16_t index; } mixed;
typedef struct { int64_t value; } boxed;
typedef struct { int32_t cells[21]; double scale; int8_t tag; } large;
typedef union { float real; uint32_t bits; uint8_t bytes[4]; } overlay;

NOINLINE colour rotate(colour c) { return (colour){c.g, c.b, c.r + 1}; }
NOINLINE point add_points(point a, point b) { return (point){a.x + b.y, a.y - b.x}; }
NOINLINE complex_float square(complex_float z) { return (complex_float){z.re * z.re - z.im * z.im, 2 * z.re * z.im}; }
NOINLINE complex_double blend(complex_double a, complex_double b) { return (complex_double){a.re + b.im, a.im * b.re}; }
NOINLINE mixed advance(mixed m) { return (mixed){m.weight * 1.5f, m.index - 7}; }
NOINLINE boxed triple(int padding, boxed b) { return (boxed){b.value * 3 + padding}; }
NOINLINE overlay flip(overlay o) { return o.bytes[__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 0 : 3] ^= 0x80, o; }

// Changes its copy, which the caller must not see.
NOINLINE large scramble(large l, int step) {
    for (int i = 0; i < COUNT(l.cells); i++) l.cells[i] += l.cells[(i + step) % COUNT(l.cells)] % 100 + i;
    l.scale /= 2, l.tag--;
    return l;
}

NOINLINE void crowd(point a, point b, point c, int d, point straddling, colour e, large f, complex_double g, mixed h) {
    note(a.x), note(b.y), note(c.x), note(d), note(straddling.x), note(straddling.y), note(e.b), note(f.cells[20]);
    note_double(g.im), note_float(h.weight), note(h.index);
}

int main(void) {
    int seed = opaque(3);
    colour c = {seed, 200, 255};
    point p = {seed, -9};
    boxed b = {-0x123456789 * seed};
    for (int i = 0; i < 5; i++) {
        c = rotate(c), p = add_points(p, (point){i, seed}), b = triple(i, b);
        note(c.r), note(c.g), note(c.b), note(p.x), note(p.y), note64(b.value);
    }
    report("integer members");
    complex_float z = {seed * 0.25f, 0.5f};
    complex_double w = {seed, 0.1};
    mixed m = {seed, 4};
    for (int i = 0; i < 5; i++) {
        z = square(z), w = blend(w, w), m = advance(m);
        note_float(z.re), note_float(z.im), note_double(w.re), note_double(w.im), note_float(m.weight), note(m.index);
        note(flip((overlay){z.re}).bits);
    }
    report("float members");
    large original = {{seed, 5, 8}, 3.0, -1}, changed = scramble(scramble(original, 1), seed);
    changed = scramble(changed, 20);
    for (int i = 0; i < COUNT(original.cells); i++) note(original.cells[i]), note(changed.cells[i]);
    note_double(changed.scale), note(changed.tag);
    report("large");
    crowd(p, (point){1, 2}, add_points(p, p), seed, (point){-seed, 77}, c, changed, w, m);
    report("more than the registers hold");
}
