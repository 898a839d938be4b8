// Folds a program's results into one line for each topic. It avoids printf, so that a program
// compiles quickly and a wrong line points at the program's own code.
#pragma once
#include <stdint.h>
#include <stdio.h>

#define NOINLINE __attribute__((noinline))
#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

static uint32_t digest = 1;

NOINLINE static void note(uint32_t value) {
    digest = (digest ^ value) * 0x01000193u + 1;
    digest ^= digest >> 15;
}

static inline void note64(uint64_t value) { note((uint32_t)value), note((uint32_t)(value >> 32)); }

// Machines differ in the sign and payload of a NaN.
static inline void note_float(float value) {
    note(value != value ? 1 : (union { float value; uint32_t bits; }){value}.bits);
}

static inline void note_double(double value) {
    note64(value != value ? 1 : (union { double value; uint64_t bits; }){value}.bits);
}

NOINLINE static void report(const char *topic) {
    for (int shift = 28; shift >= 0; shift -= 4) putchar("0123456789abcdef"[digest >> shift & 15]);
    putchar(' ');
    puts(topic);
    digest = 1;
}

// Hides a value from the optimiser.
static inline int opaque(int value) {
    volatile int hidden = value;
    return hidden;
}

static const volatile uint32_t edges32[] = {
    0, 1, 2, 3, 7, 10, 127, 128, 255, 0x7fff, 0x8000, 0xffff, 0x10000, 0x12345678,
    0x7fffffff, 0x80000000, 0x80000001, 0xdeadbeef, 0xffff8000, 0xfffffff9, 0xfffffffe, 0xffffffff,
};

static const volatile uint64_t edges64[] = {
    0, 1, 3, 10, 0x7fffffff, 0x80000000, 0xffffffff, 0x100000000, 0x100000001, 0x123456789abcdef0,
    0x7fffffffffffffff, 0x8000000000000000, 0xfedcba9876543210, 0xffffffff00000000, 0xffffffff80000000,
    0xfffffffffffffff9, 0xffffffffffffffff,
};

#define EACH32(name) \
    for (uint32_t name##_at = 0, name; name##_at < COUNT(edges32) && (name = edges32[name##_at], 1); name##_at++)
#define EACH64(name) \
    for (uint64_t name##_at = 0, name; name##_at < COUNT(edges64) && (name = edges64[name##_at], 1); name##_at++)
