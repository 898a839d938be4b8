// The types that cross between the two sides. For each type T, `make_T(seed)` gives a value and `is_T(&value, seed)`
// knows it again. Floats are only moved and compared as bits, so no support routine is needed.
#pragma once

#define HELPER static __attribute__((unused))

// Signs vary, and no float made of these bytes is a NaN.
HELPER unsigned char byte_at(unsigned index, int seed) { return (seed * 149 + index * 83 + (index >> 3) + 128) & 0xbf; }

HELPER __attribute__((noinline)) void fill(void *object, unsigned size, int seed) {
    for (unsigned i = 0; i < size; i++) ((volatile unsigned char *)object)[i] = byte_at(i, seed);
}

HELPER __attribute__((noinline)) int holds(const void *object, unsigned size, int seed) {
    for (unsigned i = 0; i < size; i++)
        if (((const unsigned char *)object)[i] != byte_at(i, seed)) return 0;
    return 1;
}

#define MAKER(T) HELPER T make_##T(int seed) { T value; fill(&value, sizeof value, seed); return value; }

// A type without padding.
#define BYTES(T, ...) \
    typedef __VA_ARGS__ T; \
    MAKER(T) \
    HELPER int is_##T(const T *value, int seed) { return holds(value, sizeof *value, seed); }

// Widening shows a register whose upper bits the other side left wrong.
#define INTEGER(T, ...) \
    typedef __VA_ARGS__ T; \
    MAKER(T) \
    HELPER int is_##T(const T *value, int seed) { \
        volatile long long wide = *value; \
        return wide == make_##T(seed); \
    }

#define PAIR(T, A, B) \
    typedef struct { A a; B b; } T; \
    HELPER T make_##T(int seed) { return (T){make_##A(seed), make_##B(seed + 1)}; } \
    HELPER int is_##T(const T *value, int seed) { return is_##A(&value->a, seed) && is_##B(&value->b, seed + 1); }

INTEGER(i8, signed char)
INTEGER(u8, unsigned char)
INTEGER(i16, short)
INTEGER(u16, unsigned short)
INTEGER(i32, int)
INTEGER(i64, long long)
BYTES(f32, float)
BYTES(f64, double)
BYTES(c32, _Complex float)
BYTES(c64, _Complex double)

PAIR(ff, f32, f32)
PAIR(dd, f64, f64)
PAIR(fd, f32, f64)
PAIR(fi, f32, i32)
PAIR(bd, i8, f64)
PAIR(ll, i64, i64)
BYTES(one_float, struct { float a; })
BYTES(one_double, struct { double a; })
BYTES(three_floats, struct { float a[3]; })
BYTES(shorts, struct { short a[7]; })
BYTES(words, struct { int a[5]; })
BYTES(large, struct { int a[75]; })
BYTES(large_bytes, struct { char a[131]; })
BYTES(large_aligned, struct { long long a[12]; })

#define SIZES(X) \
    X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11) X(12) X(13) X(14) X(15) X(16) X(17) X(18) X(19) \
    X(20) X(21) X(22) X(23) X(24) X(25) X(26) X(27) X(28) X(29) X(30) X(31) X(32) X(33) X(34) X(35) X(36) X(37) \
    X(38) X(39) X(40)

#define SIZED_STRUCT(size) BYTES(s##size, struct { unsigned char a[size]; })
SIZES(SIZED_STRUCT)
