// Runs each self-checking program, and prints its result on a line.
//
// A program keeps none of the preserved registers, so no value may be live across a call of one.
#include <stdio.h>
#include <stdlib.h>

extern int (*const programs[])(void);

__attribute__((section(".window"), used)) static char window[64] = {1};
static volatile int next;

static _Noreturn void run_next(void);

__attribute__((noinline)) static _Noreturn void report(int result) {
    printf("%d\n", result);
    next++;
    run_next();
}

__attribute__((noinline)) static _Noreturn void run_next(void) {
    if (!programs[next]) exit(0);
    report(programs[next]());
}

int main(void) { run_next(); }
