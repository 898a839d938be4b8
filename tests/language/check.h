// A program that includes this ends with the line of its first failed check as its status.
#pragma once
#include <stdlib.h>

#define NOINLINE __attribute__((noinline))
#define CHECK(condition) ((condition) ? (void)0 : exit(__LINE__))

static inline int opaque(int value) {
    volatile int hidden = value;
    return hidden;
}
