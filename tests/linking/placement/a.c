#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

// clang turns each of these blocks into a variable that states no alignment.
volatile char before;
static int *large;
volatile char between;
static long long *small;
volatile int position = 5, zero;

__attribute__((noinline)) void allocate(void) {
    large = malloc(64 * sizeof *large);
    small = malloc(sizeof *small);
}
__attribute__((noinline)) void put(int i, int j) { large[i] = 3, small[j] = 4; }
__attribute__((noinline)) int get(int i, int j) { return large[i] + small[j]; }

__attribute__((aligned(256))) int f(int x) { return x + 1; }
__attribute__((aligned(1024))) int g(int x) { return x + 2; }
int (*volatile p)(int) = f, (*volatile q)(int) = g;

int main(void) {
    allocate();
    before = between = 1;
    put(position, zero);
    printf("%d\n", get(position, zero));
    printf("%d %d %d\n", (int)((uintptr_t)p % 256), (int)((uintptr_t)q % 1024), p(q(0)));
}
