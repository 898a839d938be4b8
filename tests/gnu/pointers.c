// Jumps through registers: to the platform's routines, which on MIPS are position-independent, and by a table.
#include <stdio.h>
#include <stdlib.h>

int (*volatile print)(const char *) = puts;
long (*volatile parse)(const char *, char **, int) = strtol;

__attribute__((noinline)) static int last_call(const char *text) { return print(text); }

__attribute__((noinline)) static long choose(int which, long a, long b, long c, long d, long e, long f, long g) {
    switch (which) {
    case 0: return a * b;
    case 1: return b - c;
    case 2: return c ^ d;
    case 3: return d << e;
    case 4: return e / f;
    case 5: return f | g;
    case 6: return a + b + c + d + e + f + g;
    default: return 0;
    }
}

int main(void) {
    last_call("through a register");
    volatile long one = 1;
    return choose(parse("6", NULL, 10), one, one, one, one, one, one, one);
}
