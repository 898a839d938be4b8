// Function pointers, recursion and gotos.
#include "digest.h"

typedef uint32_t operation(uint32_t, uint32_t);

static uint32_t add(uint32_t a, uint32_t b) { return a + b; }
static uint32_t exclude(uint32_t a, uint32_t b) { return a & ~b; }
static uint32_t gcd(uint32_t a, uint32_t b) { return b ? gcd(b, a % b) : a; }
operation *operations[] = {add, exclude, gcd};

NOINLINE static operation *choose(int i) { return i < COUNT(operations) ? operations[i] : 0; }

NOINLINE static int ackermann(int m, int n) { return m == 0 ? n + 1 : ackermann(m - 1, n ? ackermann(m, n - 1) : 1); }

NOINLINE static int is_odd(unsigned n);
NOINLINE static int is_even(unsigned n) { return n == 0 || is_odd(n - 1); }
NOINLINE static int is_odd(unsigned n) { return n != 0 && is_even(n - 1); }

NOINLINE static int queens(unsigned all, unsigned columns, unsigned left, unsigned right) {
    int count = columns == all;
    for (unsigned open = all & ~(columns | left | right); open; open &= open - 1) {
        unsigned bit = open & -open;
        count += queens(all, columns | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    return count;
}

// A loop with three entries, none of which dominates the others.
NOINLINE static uint32_t irreducible(uint32_t x, int fuel) {
    uint32_t y = 1;
    if (x & 1) goto second;
    if (x & 2) goto third;
first:
    x = x * 3 + y;
    if (--fuel < 0) return x;
    if (x & 4) goto third;
second:
    y += x >> 2, note(y);
    if (--fuel < 0) return y;
    if (y & 8) goto first;
third:
    x ^= y << 3;
    if (--fuel < 0) return x - y;
    if (x & 16) goto second;
    goto first;
}

NOINLINE static int search(int target) {
    int i, j = 0;
    for (i = 0; i < 9; i++)
        for (j = 0; j < 9; j++) {
            if (j == i) continue;
            if (j > i + 4) break;
            if (i * j == target || (i > 6 && opaque(j) == target)) goto found;
        }
    return -1;
found:
    return i * 16 + j;
}

int main(void) {
    for (int i = opaque(0); choose(i); i++) EACH32(a) note(choose(i)(a, 360)), note(choose(i) == gcd);
    report("function pointers");
    note(ackermann(opaque(2), opaque(9))), note(is_even(opaque(501))), note(queens(opaque(127), 0, 0, 0));
    report("recursion");
    EACH32(x) note(irreducible(x, opaque(25)));
    report("irreducible");
    for (int target = opaque(0); target < 60; target++) note(search(target));
    report("early exits");
}
