// What the readers of numbers share.
#pragma once
#include <ctype.h>
#include <stdbool.h>
#include <stdint.h>

enum { LARGEST_BASE = 36 };

static inline char fold_case(char c) { return c | ('a' - 'A'); }

// LARGEST_BASE for what is no digit in any base.
static inline int digit_value(char c) {
    if (c >= '0' && c <= '9') return c - '0';
    return fold_case(c) >= 'a' && fold_case(c) <= 'z' ? fold_case(c) - 'a' + 10 : LARGEST_BASE;
}

// Returns whether it was a minus.
static inline bool skip_sign(const char **text) { return (**text == '+' || **text == '-') && *(*text)++ == '-'; }

static inline void skip_space(const char **text) {
    while (isspace((unsigned char)**text)) ++*text;
}

typedef struct {
    enum { SCANNED_ZERO, SCANNED_FINITE, SCANNED_INFINITY, SCANNED_NAN } kind;
    bool negative;
    int exponent;         // The weight of the significand's top bit.
    uint64_t significand; // Its top bit is set, and its lowest stands for all that follow.
} scanned_float;

scanned_float __mdlc_scan_float(const char *text, char **end);
