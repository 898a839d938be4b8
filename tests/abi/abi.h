// What caller.c calls and callee.c defines. Different compilers build the two.
#pragma once
#include "types.h"
#include <stdarg.h>

// A name, the result's type, and the types of ten arguments. Argument N has the seed N.
#define SIGNATURES(X) \
    X(wide_at_0,  i64, i64, i32, i32, i32, i32, i32, i32, i32, i32, i32) \
    X(wide_at_1,  i64, i32, i64, i32, i32, i32, i32, i32, i32, i32, i32) \
    X(wide_at_2,  i64, i32, i32, i64, i32, i32, i32, i32, i32, i32, i32) \
    X(wide_at_3,  i64, i32, i32, i32, i64, i32, i32, i32, i32, i32, i32) \
    X(wide_at_4,  i64, i32, i32, i32, i32, i64, i32, i32, i32, i32, i32) \
    X(wide_at_5,  i64, i32, i32, i32, i32, i32, i64, i32, i32, i32, i32) \
    X(wide_at_6,  i64, i32, i32, i32, i32, i32, i32, i64, i32, i32, i32) \
    X(wide_at_7,  i64, i32, i32, i32, i32, i32, i32, i32, i64, i32, i32) \
    X(wide_at_8,  i64, i32, i32, i32, i32, i32, i32, i32, i32, i64, i32) \
    X(wide_at_9,  i64, i32, i32, i32, i32, i32, i32, i32, i32, i32, i64) \
    X(all_wide,   i32, i64, i64, i64, i64, i64, i64, i64, i64, i64, i64) \
    X(all_floats, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) \
    X(all_doubles, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64, f64) \
    X(float_double, f64, f32, f64, i32, f32, f64, i32, f64, f32, i64, f32) \
    X(double_float, f32, f64, f32, f32, f64, i32, i32, f64, f32, f64, i32) \
    X(float_int,  f32, f32, i32, f32, f32, f64, i32, i64, f64, i32, f32) \
    X(double_int, f64, f64, i32, f64, i32, f32, i64, f32, i32, f64, f64) \
    X(int_float,  f32, i32, f32, f64, f32, i32, f64, i32, f32, i32, f64) \
    X(int_double, f64, i32, f64, f32, i32, i32, i32, f64, i32, i32, f64) \
    X(narrow_i8,  i8,  i8,  u8,  i16, u16, i8,  u8,  i16, u16, i8,  u8) \
    X(narrow_u8,  u8,  u8,  i16, u16, i8,  u8,  i16, u16, i8,  u8,  i16) \
    X(narrow_i16, i16, i16, u16, i8,  u8,  i16, u16, i8,  u8,  i16, u16) \
    X(narrow_u16, u16, u16, i8,  u8,  i16, u16, i8,  u8,  i16, u16, i8) \
    X(complex_floats, c32, c32, i32, c64, f32, c32, c32, c64, f64, c32, i32) \
    X(complex_doubles, c64, f64, c64, c32, i32, c64, c64, f32, c64, i32, c32) \
    X(float_pairs, ff, ff, f32, ff, dd, fd, ff, fi, f64, bd, i32) \
    X(double_pairs, dd, f64, dd, i32, dd, dd, dd, dd, f32, fd, ff) \
    X(mixed_pairs, fi, fi, bd, fd, fi, bd, ll, fi, bd, fi, f32) \
    X(padded_pairs, bd, i32, ll, i32, ll, fd, i32, bd, i64, fd, i8) \
    X(lone_floats, one_float, one_float, one_double, three_floats, f32, one_double, i32, one_float, f64, shorts, i32) \
    X(lone_doubles, one_double, f32, one_double, i32, words, ll, shorts, ll, i32, three_floats, i64) \
    X(large_structs, large, large, i32, large_bytes, i64, large_aligned, f64, words, large, i32, i32) \
    X(late_structs, large_aligned, i64, i64, i64, i32, i32, large_bytes, i32, large_aligned, s3, i64)

// As above, but only the first argument is fixed. On Hexagon, clang's `va_arg` disagrees with its own calls about
// most structs of up to 8 bytes, so few are here.
#define VARIADIC_SIGNATURES(X) \
    X(rest_words,   i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) \
    X(rest_wide,    i64, i32, i64, i32, i64, i32, i32, i64, i64, i32, i64) \
    X(rest_late_wide, i64, i32, i32, i32, i64, i32, i64, i32, i32, i32, i64) \
    X(rest_doubles, f64, i32, f64, f64, i32, f64, f64, f64, f64, i32, f64) \
    X(after_double, f64, f64, f64, i32, f64, i64, i32, f64, i32, i32, f64) \
    X(after_wide,   i32, i64, i32, i64, f64, i32, i32, i32, f64, i32, i64) \
    X(after_struct, words, words, i32, f64, words, i64, s11, i32, ll, i32, i32) \
    X(rest_structs, large, i32, s1, s3, s9, ll, words, dd, s13, one_double, s10) \
    X(rest_large,   ff,  i32, large, i32, large_aligned, large_bytes, f64, c64, three_floats, shorts, i32)

// Arguments that use up the registers of every kind.
#define MANY(X) \
    X(i32, 0) X(f64, 1) X(i64, 2) X(f32, 3) X(i8, 4) X(f64, 5) X(f64, 6) X(u16, 7) X(f32, 8) X(f64, 9) X(f32, 10) \
    X(f64, 11) X(f64, 12) X(f32, 13) X(i32, 14) X(f64, 15) X(ff, 16) X(i64, 17) X(u8, 18) X(f64, 19) X(fi, 20) \
    X(i16, 21) X(words, 22) X(f32, 23) X(i64, 24) X(dd, 25)

enum { RESULT_SEED = 77 };

// The callee sets this to whether its arguments were right.
extern int received;

#define DECLARE(name, R, ...) R name(__VA_ARGS__);
SIGNATURES(DECLARE)
#define DECLARE_VARIADIC(name, R, A, ...) R name(A, ...);
VARIADIC_SIGNATURES(DECLARE_VARIADIC)
#define DECLARE_SIZED(size) s##size sized_##size(s##size, i32, s##size, i64, s##size, i8);
SIZES(DECLARE_SIZED)
#define PARAMETER(T, n) T a##n,
void many(MANY(PARAMETER) i32 last);

// The rest is an `i64`, an `i32` and an `f64`, with the seeds 1 to 3.
int check_list(va_list list);
void copy_list(int (*check)(va_list), ...);
void late_list(f32 a, i32 b, i64 c, i32 d, i32 e, i32 f, i32 g, i32 h, i32 i, ...);

f64 call_back(words (*function)(f32, i64, words, f64, i8));

// Each side keeps more values alive across a call than there are preserved registers.
#define LIVE(X) X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(10) X(11) X(12) X(13) X(14) X(15)
#define LOAD_LIVE(n) i32 word##n = before.word[n]; f64 wide##n = before.wide[n];
#define STORE_LIVE(n) after.word[n] = word##n; after.wide[n] = wide##n;
HELPER int survives(void (*function)(void), int seed) {
    static volatile struct { i32 word[16]; f64 wide[16]; } before, after;
    fill((void *)&before, sizeof before, seed);
    LIVE(LOAD_LIVE)
    function();
    LIVE(STORE_LIVE)
    return holds((void *)&after, sizeof after, seed);
}
void use_registers(void);
