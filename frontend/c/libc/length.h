// The parts of a directive that printf and scanf write alike: numbers, positions and length modifiers.
#pragma once
#include "host.h"
#include <float.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct {
    unsigned char bytes; // Of an integer.
    bool is_long;        // `l` or more: a wide character, or for scanf a double.
    bool is_long_double; // `L`, or its synonyms `ll` and `q`.
} length_modifier;

// Most directives have none of these parts, so each is read by a call only once its first character is seen.
int __mdlc_read_number(const char **format);
void __mdlc_read_length(const char **format, length_modifier *length);

static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Gives 0 if there are no digits, and -1 for a number above INT_MAX.
static inline int read_number(const char **format) { return is_digit(**format) ? __mdlc_read_number(format) : 0; }

// Reads the `2$` of `%2$d`. Gives 0, and reads nothing, if there is no such position.
static inline int read_position(const char **format) {
    const char *end = *format;
    while (is_digit(*end)) end++;
    if (*end != '$') return 0;
    const char *digits = *format;
    int position = read_number(&digits);
    if (position <= 0) return 0;
    *format = end + 1;
    return position;
}

static inline void read_length(const char **format, length_modifier *length) {
    *length = (length_modifier){.bytes = sizeof(int)};
    switch (**format | ('a' - 'A')) {
    case 'h': case 'l': case 'q': case 'j': case 'z': case 't': case 'w': __mdlc_read_length(format, length);
    }
}

static inline bool is_quad(length_modifier length) { return LDBL_MANT_DIG > DBL_MANT_DIG && length.is_long_double; }

// Nothing reads the text of a 128-bit `long double`, so a format that asks for that stops the program.
static inline void require_double(length_modifier length) {
    static const char complaint[] = "error: a format converts a 128-bit `long double`, which is not supported\n";
    if (!is_quad(length)) return;
    __mdlc_write(STANDARD_ERROR, complaint, sizeof complaint - 1);
    __mdlc_abort();
}
