// What the parts of printf share.
#pragma once
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

// A full buffer goes to `stream`. Without one, what does not fit is only counted.
typedef struct {
    char *buffer;
    size_t capacity, used, total;
    FILE *stream;
    int error; // What errno will be, if anything went wrong.
} sink;

// LOCAL_STYLE asks for the locale's grouping or digits, and the C locale has none.
enum { LEFT = 1, PLUS = 2, SPACE = 4, ALTERNATE = 8, ZEROS = 16, LOCAL_STYLE = 32 };

typedef struct {
    unsigned flags;
    int width;
    int precision; // Negative if absent.
    char letter;
} conversion;

static inline bool is_capital(const conversion *spec) { return spec->letter < 'a'; }

static inline const char *digit_set(const conversion *spec) {
    return is_capital(spec) ? "0123456789ABCDEF" : "0123456789abcdef";
}

static inline char *append_sign(char *end, const conversion *spec, bool negative) {
    if (negative || spec->flags & (PLUS | SPACE)) *end++ = negative ? '-' : spec->flags & PLUS ? '+' : ' ';
    return end;
}

void __mdlc_put(sink *out, const char *text, size_t length);

// Does nothing for a negative count.
void __mdlc_repeat(sink *out, char c, int count);

// Writes all that precedes a body of the given length. Returns how many spaces must follow it.
int __mdlc_open_field(sink *out, const conversion *spec, const char *prefix, int prefix_length, int body_length);

void __mdlc_format_float(sink *out, conversion *spec, uint64_t bits);

// Of a 128-bit `long double`, with the low half first.
void __mdlc_format_quad(sink *out, conversion *spec, const uint64_t halves[2]);

void __mdlc_format_wide(sink *out, conversion *spec, const wchar_t *text);

int __mdlc_format(sink *out, const char *format, va_list arguments);
