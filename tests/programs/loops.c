// Every trip count from 0 to 20, over arrays that overlap at every short distance. A pipelined or
// unrolled loop goes wrong at its ends, or where a store feeds a later load.
#include "digest.h"

enum { SIZE = 48, START = 3 };
static uint32_t words[SIZE];
static int16_t halves[SIZE];
static uint8_t bytes[SIZE];
static float reals[SIZE];

NOINLINE void scale(uint32_t *to, const uint32_t *from, int n) {
    for (int i = 0; i < n; i++) to[i] = from[i] * 3 + 1;
}

NOINLINE void backwards(int16_t *to, const int16_t *from, int n) {
    while (n--) to[n] = (int16_t)(from[n] - to[n] / 2);
}

NOINLINE void filter(uint8_t *to, const uint8_t *from, int n) {
    for (const uint8_t *end = from + n; from != end; from++)
        if (*from & 2) *to++ = *from + 5;
}

NOINLINE void accumulate(float *to, const float *from, int n) {
    for (int i = 0; i < n; i++) to[i] += 0.5f * from[i];
}

NOINLINE uint32_t recur(uint32_t *values, int n) {
    uint32_t older = 1, old = 2;
    for (int i = 0; i < n; i++) {
        uint32_t now = older + values[2 * i];
        values[i + 2] ^= old, older = old, old = now;
    }
    return older - old;
}

NOINLINE int64_t dot(const int16_t *a, const int16_t *b, int n) {
    int64_t sum = 0;
    for (int i = 0; i < n; i++) sum += a[i] * b[n - 1 - i];
    return sum;
}

NOINLINE int store_until(uint32_t *values, uint32_t wanted) {
    int i = 0;
    for (; values[i] != wanted; i++) values[i] = i;
    return i;
}

NOINLINE void triangle(uint32_t *counts, const uint8_t *keys, int n) {
    for (int i = 0; i < n; i++)
        for (int j = i; j < n; j += 3) counts[keys[j] & 3] += i;
}

NOINLINE static void reset(void) {
    for (int i = 0; i < SIZE; i++) words[i] = i * 77 + 5, halves[i] = i * 1001 - 20000, bytes[i] = i * 11, reals[i] = i;
}

NOINLINE static void note_arrays(void) {
    for (int i = 0; i < SIZE; i++) note(words[i] + halves[i] + (bytes[i] << 20)), note_float(reals[i]);
}

int main(void) {
    for (int distance = opaque(-START); distance <= START; distance++) {
        for (int n = opaque(0); n <= 20; n++) {
            reset();
            scale(words + START + distance, words + START, n), backwards(halves + START + distance, halves + START, n);
            filter(bytes + START + distance, bytes + START, n), accumulate(reals + START + distance, reals + START, n);
            note_arrays();
        }
        report("overlapping");
    }
    for (int n = opaque(0); n <= 20; n++) {
        reset();
        note(store_until(words, words[n])), note(recur(words, n)), note64(dot(halves, halves + 5, n)), triangle(words, bytes, n);
        note_arrays();
    }
    report("recurrences, reductions and exits");
}
