/* What the kernels share: their inputs, and a digest of their outputs. */
#include <stddef.h>
#include <stdint.h>

#define KERNEL __attribute__((noinline))
#define COUNT(array) (int)(sizeof(array) / sizeof(array)[0])

/* It is volatile, so that no compiler knows the inputs. */
static volatile uint32_t seed = 21;

/* Gives each element a random number of so many bits, with a sign if the element has one. */
#define FILL(array, bits)                                                                              \
    do {                                                                                               \
        uint32_t state = seed;                                                                         \
        for (int at = 0; at < COUNT(array); at++) {                                                    \
            state = state * 1664525u + 1013904223u;                                                    \
            array[at] = (__typeof__(array[0]))-1 < 0 ? (int32_t)state >> (32 - (bits))                 \
                                                     : (int32_t)(state >> (32 - (bits)));              \
        }                                                                                              \
        seed = state;                                                                                  \
    } while (0)

#define DIGEST(sum, array) \
    for (int at = 0; at < COUNT(array); at++) sum = sum * 3 + (uint32_t)array[at]
