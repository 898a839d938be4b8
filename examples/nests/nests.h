/* The driver of the loop nests. Each file defines a nest, and the three functions declared here.
 *
 * `main` returns 0 if the bits of all outputs give the file's checksum. To find that: cc -DPRINT_CHECKSUM fir.c && ./a.out
 *
 * One run of the nest takes the cycles of a program built with -DPASSES=2, less those with -DPASSES=1. The two differ
 * only in whether their first call goes to `call_nest` or to an empty function.
 */
#ifndef NESTS_H
#define NESTS_H

#include <stdint.h>
#ifdef PRINT_CHECKSUM
#include <stdio.h>
#endif

#ifndef PASSES
#define PASSES 1
#endif
_Static_assert(PASSES == 1 || PASSES == 2, "PASSES must be 1 or 2");

/* Sets all that the nest reads. */
static void initialise(void);
static void call_nest(void);
/* Passes each array that the nest writes to `RECORD`, whole, so that a stray store shows. */
static void record_outputs(void);

#define NEST __attribute__((noinline)) void
#define FILL(array) fill((volatile uint8_t *)&(array), sizeof(array))
#define FILL_FLOATS(array) fill_floats((volatile float *)&(array), sizeof(array) / sizeof(float))
#define RECORD(array) record((const volatile uint8_t *)&(array), sizeof(array))

static uint32_t seed, digest;

/* A size that is known only at run time. */
static inline int given(volatile int size) { return size; }

static uint8_t random_byte(void) {
    seed = seed * 1664525 + 1013904223;
    return seed >> 24;
}

__attribute__((noinline, unused)) static void fill(volatile uint8_t *bytes, int count) {
    for (int i = 0; i < count; i++) bytes[i] = random_byte();
}

/* From -0.5 to 0.5. */
__attribute__((noinline, unused)) static void fill_floats(volatile float *values, int count) {
    for (int i = 0; i < count; i++) values[i] = (random_byte() - 128) / 256.0f;
}

__attribute__((noinline)) static void record(const volatile uint8_t *bytes, int count) {
    for (int i = 0; i < count; i++) digest = (digest ^ bytes[i]) * 16777619;
}

static void idle(void) {}

static int run(uint32_t checksum) {
    static void (*volatile calls[])(void) = {idle, call_nest};
    static volatile int passes = PASSES;
    for (volatile int pass = 0; pass < 2; pass++) {
        seed = 1;
        initialise();
        calls[pass | (passes - 1)]();
    }
    record_outputs();
#ifdef PRINT_CHECKSUM
    printf("0x%08x\n", (unsigned)digest);
#endif
    return digest != checksum;
}

#endif
