// setjmp and longjmp: values that wait across them, in registers and in spill slots.
#include <setjmp.h>
#include <stdio.h>

static jmp_buf outer;
static volatile unsigned seed = 7;

#define EACH(DO) DO(a) DO(b) DO(c) DO(d) DO(e) DO(f) DO(g) DO(h) DO(i) DO(j) DO(k) DO(l) DO(m) DO(n) DO(o) DO(p)
#define DRAW(name) unsigned name = seed += 11;
#define MIX(name) sum = sum * 3 + name;
#define STIR(name) name += seed ^ sum;

// Each level overwrites the preserved registers, and has an array of its own on the stack.
__attribute__((noinline)) static unsigned descend(jmp_buf back, int depth, int value) {
    volatile char room[depth + 1];
    unsigned sum = room[depth] = depth;
    float scale = seed;
    EACH(DRAW)
    if (depth == 0 && seed) longjmp(back, value);
    if (depth) sum = descend(back, depth - 1, value);
    EACH(MIX)
    return sum + scale * sum;
}

// The first path makes new values out of the old ones, which must not take their places.
__attribute__((noinline)) static unsigned unchanged_values(void) {
    unsigned sum = 0;
    float scale = seed * 0.5f;
    EACH(DRAW)
    if (setjmp(outer)) {
        EACH(MIX)
        return sum + (unsigned)scale;
    }
    unsigned first = a, second = b, total = 0;
    for (unsigned turn = seed % 3 + 2; turn; turn--) {
        unsigned sum = first += seed, old = second;
        EACH(DRAW)
        EACH(STIR)
        second = turn == 1 ? descend(outer, 3, 1) : printf("turn %u\n", turn);
        EACH(MIX)
        total += sum + old;
    }
    return total;
}

static int nested(int depth) {
    jmp_buf own;
    volatile int tries = 0;
    switch (setjmp(own)) {
    case 0: tries++, descend(own, depth, 0); break;
    case 1: tries += 10, descend(own, 1, -5); break;
    case -5: return tries + (depth ? 100 * nested(depth - 1) : 0);
    }
    return -1;
}

int main(void) {
    printf("%u\n", unchanged_values());
    printf("%d\n", nested(2));
    // Were the stack pointer not restored, this would overflow it.
    volatile int count = 0;
    setjmp(outer);
    if (++count < 300) {
        volatile char room[40000 + count];
        room[0] = 1;
        descend(outer, 2, room[0]);
    }
    printf("%d\n", count);
    return 0;
}
