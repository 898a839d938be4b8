#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>

volatile int eight = 8;

// The two arrays share their bytes, though C's types say that they cannot meet.
__attribute__((noinline)) int reuse(int n) {
    int sum = 0;
    for (int round = 0; round < 3; round++) {
        {
            int words[16];
            for (int i = 0; i < n; i++) words[i] = i + round;
            sum += words[n - 1] * words[n - 2];
        }
        {
            short halves[32];
            halves[2 * n - 2] = 1000;
            halves[2 * n - 4] = 2000;
            halves[eight] = 1;
            sum += halves[2 * eight - 2];
        }
    }
    return sum;
}

struct __attribute__((aligned(32))) Small { int x; };
struct __attribute__((aligned(64))) Large { int x[50]; };

int misalignment(int pad, struct Small small, struct Large large) {
    void *volatile first = &small, *volatile second = &large;
    return (uintptr_t)first % 32 + (uintptr_t)second % 64 + (small.x + large.x[49] != 2 * pad);
}
int (*volatile probe)(int, struct Small, struct Large) = misalignment;

__attribute__((noinline)) int at_depth(int bytes) {
    volatile char *room = __builtin_alloca(bytes);
    room[0] = 0;
    return probe(bytes, (struct Small){bytes}, (struct Large){.x[49] = bytes});
}

struct Point { int x, y; };

__attribute__((noinline)) void show(int unused, ...) {
    va_list list;
    va_start(list, unused);
    struct Point point = va_arg(list, struct Point);
    int tag = va_arg(list, int);
    long long wide = va_arg(list, long long);
    printf("%d %d %d %lld\n", point.x, point.y, tag, wide);
    va_end(list);
}

int main(void) {
    printf("%d\n", reuse(eight));
    printf("%d\n", at_depth(8) + at_depth(16) + at_depth(24) + at_depth(40));
    show(0, (struct Point){11, 22}, 7, 3LL);
}
