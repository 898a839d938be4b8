// 64-bit arithmetic, and the widths beyond it that clang makes of closed-form sums.
#include "digest.h"

NOINLINE static long long sum_below(long long n) {
    long long sum = 0;
    for (long long i = 0; i < n; i++) sum += i;
    return sum;
}

NOINLINE static uint64_t sum_of_cubes(uint64_t n) {
    uint64_t sum = 0;
    for (uint64_t i = 0; i < n; i++) sum += i * i * i;
    return sum;
}

NOINLINE static uint32_t sum_of_squares(uint32_t n) {
    uint32_t sum = 0;
    for (uint32_t i = 0; i < n; i++) sum += i * i;
    return sum;
}

int main(void) {
    EACH64(a) EACH64(b) note64(a + b), note64(a - b), note64(a * b), note64((a & b) ^ (~a | b >> 1)), note64(-a);
    report("arithmetic");
    EACH64(a) EACH64(b) {
        int64_t x = (int64_t)a, y = (int64_t)b;
        note((a < b) | (a <= b) << 1 | (a == b) << 2 | (x < y) << 3 | (x >= y) << 4 | (x < 0) << 5);
        note64(a < b ? a : b), note64(x > y ? x : y);
    }
    report("comparisons");
    EACH32(a) EACH32(b) {
        note64((uint64_t)a * b), note64((int64_t)(int32_t)a * (int32_t)b), note64((int64_t)(int32_t)a * b);
        note((int16_t)a * (int16_t)b), note((uint32_t)(uint16_t)a * (uint16_t)b);
    }
    report("widening products");
    EACH64(a) note64((int8_t)a), note64((uint8_t)a), note64((int16_t)a), note64((int32_t)a), note64((_Bool)a);
    report("extensions");
    for (int n = opaque(0); n < 100000; n = n * 5 + 1) note64(sum_below(n)), note64(sum_of_cubes(n)), note(sum_of_squares(n));
    report("closed-form sums");
}
