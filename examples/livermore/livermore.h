/* The driver of the Livermore loops. Each file defines `kernel` and the three functions declared beside it.
 *
 * One call of `kernel` takes the cycles of a run with -DPASSES=2, less those of a run with -DPASSES=1. The two runs
 * differ only in whether their first call goes to `kernel` or to an empty function. That call has the same data as the
 * one that is checked, so the difference is exact with soft floats too.
 *
 * To find a file's checksum in double precision: cc -DPRINT_CHECKSUM loop01.c && ./a.out
 */
#ifndef LIVERMORE_H
#define LIVERMORE_H

#ifdef PRINT_CHECKSUM
#include <stdio.h>
#define float double
#endif

#ifndef PASSES
#define PASSES 1
#endif
_Static_assert(PASSES == 1 || PASSES == 2, "PASSES must be 1 or 2");

void kernel(int n);
/* Sets all that the loop reads or writes. */
static void initialise(void);
/* Computes what `kernel` must, through `V`. */
static void reference(int n);
/* Passes each array that the loop writes to `RECORD`, whole, so that a stray store shows. */
static void record_outputs(void);

/* A volatile access, which a scheduler can neither reorder nor remove. */
#define V(place) (*(volatile __typeof__(place) *)&(place))
#define FILL(array, low, width) fill((float *)&(array), sizeof(array) / sizeof(float), low, width)
#define RECORD(array) record((const float *)&(array), sizeof(array) / sizeof(float))

enum { MAX_OUTPUTS = 12000 };
enum { RIGHT, WRONG_ELEMENT, WRONG_CHECKSUM };

/* Above the rounding of a reassociated sum of 1,001 terms, and well below any one of the terms. */
static const float ELEMENT_TOLERANCE = 2e-5f;
static const float CHECKSUM_TOLERANCE = 1e-4f;

static unsigned seed;
static float expected[MAX_OUTPUTS], actual[MAX_OUTPUTS], *recorded;

static unsigned random_12_bits(void) {
    seed = seed * 1664525 + 1013904223;
    return seed >> 20;
}

/* The values have few bits, so they are the same in either precision. */
__attribute__((noinline)) static void fill(float *values, int count, float low, float width) {
    float step = width / 4096;
    for (int i = 0; i < count; i++) values[i] = low + step * (int)random_12_bits();
}

__attribute__((noinline)) static void record(const float *values, int count) {
    for (int i = 0; i < count; i++) *recorded++ = values[i];
}

static float magnitude(float value) { return value < 0 ? -value : value; }

/* False for a NaN. */
static int within(float value, float wanted, float error) { return magnitude(value - wanted) <= error; }

/* The checksum guards against a fault that `kernel` and `reference` share. */
static int check(int count, float checksum) {
    float sum = 0, scale = 0;
    for (int i = 0; i < count; i++) {
        if (!within(actual[i], expected[i], ELEMENT_TOLERANCE * (1 + magnitude(expected[i])))) return WRONG_ELEMENT;
        float term = actual[i] * (1 + (i & 31));
        sum += term;
        scale += magnitude(term);
    }
#ifdef PRINT_CHECKSUM
    printf("%.7e\n", sum);
#endif
    return within(sum, checksum, CHECKSUM_TOLERANCE * scale) ? RIGHT : WRONG_CHECKSUM;
}

/* Runs `loop` on fresh data, and returns how many outputs it put in `outputs`. */
__attribute__((noinline)) static int pass(void (*loop)(int), int n, float *outputs) {
    seed = 1;
    initialise();
    loop(n);
    recorded = outputs;
    record_outputs();
    return recorded - outputs;
}

static void idle(int n) { (void)n; }

static int run(int length, float checksum) {
    static void (*volatile first_call[])(int) = {idle, kernel};
    static volatile int passes = PASSES;
    volatile int n = length;
    pass(first_call[passes - 1], n, actual);
    pass(reference, n, expected);
    return check(pass(kernel, n, actual), checksum);
}

#endif
