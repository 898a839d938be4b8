#include <stdio.h>

typedef long long Step(int n, int a, int b, int c, int d, int e, int f, int g, int h, long long sum, float x);
Step even, odd;
Step *volatile next = even;

// Each round would take more stack than there is, were these ordinary calls.
__attribute__((noinline)) long long even(int n, int a, int b, int c, int d, int e, int f, int g, int h, long long sum,
                                         float x) {
    volatile char frame[4096];
    frame[n % 4096] = 1;
    if (n == 0) return sum + (int)x;
    __attribute__((musttail)) return odd(n - 1, h, a, b, c, d, e, f, g, sum + a, x);
}

__attribute__((noinline)) long long odd(int n, int a, int b, int c, int d, int e, int f, int g, int h, long long sum,
                                        float x) {
    __attribute__((musttail)) return next(n, a, c, b, d, e, f, h, g, sum + (1LL << 32), x);
}

int main(void) { printf("%lld\n", even(20000, 1, 2, 3, 4, 5, 6, 7, 8, 0, 2.0f)); }
