// Shared by the tests. The library under test has `our_` before each of its symbols.
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Declares our version of a function with the type of the host's.
#define OURS(name) extern __typeof__(name) our_##name
#define COUNT(array) (sizeof(array) / sizeof *(array))

#define CHECK(condition, ...)                                                  \
    do {                                                                       \
        if (!(condition)) {                                                    \
            fprintf(stderr, "%s:%d: FAILED %s: ", __FILE__, __LINE__, #condition); \
            fprintf(stderr, __VA_ARGS__);                                      \
            fputc('\n', stderr);                                               \
            exit(1);                                                           \
        }                                                                      \
    } while (0)

// What the library has written to its standard output and error, kept by host.c.
extern char written[];
extern size_t written_size;

static inline uint64_t random_bits(void) {
    static uint64_t state = 0x9e3779b97f4a7c15;
    state ^= state << 13, state ^= state >> 7, state ^= state << 17;
    return state * 0x2545f4914f6cdd1d;
}

static inline unsigned random_below(unsigned limit) { return (random_bits() >> 32) % limit; }

// Long runs of equal bits reach the carries, ties and cancellations that uniform bits miss.
static inline uint64_t tricky_bits(void) {
    uint64_t run = (UINT64_MAX >> random_below(64)) ^ (UINT64_MAX >> random_below(64));
    switch (random_below(6)) {
    case 0: return run;
    case 1: return ~run + random_below(3);
    case 2: return random_bits() & run;
    case 3: return random_bits() | run;
    case 4: return random_bits() >> random_below(64);
    default: return random_bits();
    }
}

static inline uint32_t float_bits(float value) { return (union { float value; uint32_t bits; }){value}.bits; }
static inline uint64_t double_bits(double value) { return (union { double value; uint64_t bits; }){value}.bits; }
static inline float float_from(uint32_t bits) { return (union { uint32_t bits; float value; }){bits}.value; }
static inline double double_from(uint64_t bits) { return (union { uint64_t bits; double value; }){bits}.value; }

static inline uint64_t tricky_ieee(int exponent_bits, int fraction_bits) {
    unsigned top = (1u << exponent_bits) - 1;
    unsigned choices[] = {random_below(3), top - random_below(3), top / 2 + random_below(8) - 4,
                          top / 2 + random_below(72) - 4, random_below(top + 1)};
    uint64_t head = random_below(2) << exponent_bits | choices[random_below(COUNT(choices))];
    return head << fraction_bits | (tricky_bits() & ((1ull << fraction_bits) - 1));
}

static inline float tricky_float(void) { return float_from(tricky_ieee(8, 23)); }
static inline double tricky_double(void) { return double_from(tricky_ieee(11, 52)); }
