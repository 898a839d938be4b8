#include <stdio.h>
#include <stdlib.h>

__attribute__((constructor)) static void unnumbered(void) { puts("5 no priority"); }
__attribute__((constructor(1000))) static void late(void) { puts("4 priority 1000"); }
__attribute__((constructor(101))) static void early(void) { puts("2 priority 101"); }
__attribute__((destructor(101))) static void last(void) { puts("11 destructor 101"); }
__attribute__((destructor)) static void first(void) { puts("9 destructor"); }
static void handler(void) { puts("8 atexit"); }

int main(void) {
    puts("7 main");
    atexit(handler);
    exit(0);
}
