#include "scan.h"
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A number with a width is copied to be read, so a greater width counts as this one.
enum { WIDEST_NUMBER = 127 };

typedef struct {
    size_t width; // 0 for none
    size_t bytes; // of an integer
    bool is_long;
    char kind;
    const char *set, *set_end;
} conversion;

// Reads from after `%` and any `*`. Returns what follows.
static const char *read_conversion(const char *format, conversion *found) {
    *found = (conversion){.bytes = sizeof(int)};
    while (isdigit((unsigned char)*format)) found->width = found->width * 10 + (*format++ - '0');
    for (;; format++) {
        if (*format == 'h') found->bytes /= 2;
        else if (*format == 'j' || (*format == 'l' && found->is_long)) found->bytes = sizeof(long long);
        else if (*format == 'l' || *format == 'L' || *format == 'z' || *format == 't') found->bytes = sizeof(long), found->is_long = true;
        else break;
    }
    found->kind = *format;
    if (*format == 'p') found->bytes = sizeof(void *);
    if (*format == '[') {
        found->set = ++format;
        format += *format == '^';
        format += *format == ']';
        found->set_end = format += strcspn(format, "]");
    }
    if (!*format) found->kind = '\0';
    return format + (*format != '\0');
}

static bool accepts(const conversion *wanted, unsigned char c) {
    if (wanted->kind != '[') return wanted->kind == 'c' || !isspace(c);
    const unsigned char *at = (const unsigned char *)wanted->set, *end = (const unsigned char *)wanted->set_end;
    bool is_negated = *at == '^';
    for (at += is_negated; at < end; at++) {
        unsigned char first = *at;
        if (end - at > 2 && at[1] == '-' && at[2] >= first) at += 2;
        if (c >= first && c <= *at) return !is_negated;
    }
    return is_negated;
}

// This and the next return how many characters they took.
static size_t scan_text(const char *text, const conversion *wanted, char *out) {
    size_t length = 0, most = wanted->width ? wanted->width : wanted->kind == 'c' ? 1 : SIZE_MAX;
    while (length < most && text[length] && accepts(wanted, text[length])) length++;
    if (out && length) {
        memcpy(out, text, length);
        if (wanted->kind != 'c') out[length] = '\0';
    }
    return length;
}

static size_t scan_number(const char *text, const conversion *wanted, void *out) {
    char copy[WIDEST_NUMBER + 1] = "", *end;
    if (wanted->width) text = strncat(copy, text, wanted->width < WIDEST_NUMBER ? wanted->width : WIDEST_NUMBER);
    union { unsigned long long integer; double wide; float narrow; } value;
    size_t bytes = wanted->bytes;
    char kind = fold_case(wanted->kind);
    if (kind == 'd' || kind == 'i') value.integer = strtoll(text, &end, kind == 'd' ? 10 : 0);
    else if (strchr("uoxp", kind)) value.integer = strtoull(text, &end, kind == 'u' ? 10 : kind == 'o' ? 8 : 16);
    else if (!strchr("aefg", kind)) return 0;
    else if (wanted->is_long) value.wide = strtod(text, &end), bytes = sizeof(double);
    else value.narrow = strtof(text, &end), bytes = sizeof(float);
    if (out && end != text) memcpy(out, &value, bytes);
    return end - text;
}

int vsscanf(const char *start, const char *format, va_list arguments) {
    const char *text = start;
    int assigned = 0;
    while (*format) {
        if (isspace((unsigned char)*format)) {
            skip_space(&format), skip_space(&text);
        } else if (*format != '%' || format[1] == '%') {
            if (*format == '%') format++, skip_space(&text);
            if (*text != *format++) return *text || assigned ? assigned : EOF;
            text++;
        } else {
            bool is_kept = format[1] != '*';
            conversion wanted;
            format = read_conversion(format + (is_kept ? 1 : 2), &wanted);
            if (!wanted.kind) break;
            void *out = is_kept ? va_arg(arguments, void *) : NULL;
            if (wanted.kind == 'n') {
                long long taken = text - start;
                if (out) memcpy(out, &taken, wanted.bytes);
                continue;
            }
            if (wanted.kind != 'c' && wanted.kind != '[') skip_space(&text);
            if (!*text) return assigned ? assigned : EOF;
            size_t length = strchr("cs[", wanted.kind) ? scan_text(text, &wanted, out) : scan_number(text, &wanted, out);
            if (!length) break;
            text += length, assigned += is_kept;
        }
    }
    return assigned;
}

int sscanf(const char *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int result = vsscanf(text, format, arguments);
    va_end(arguments);
    return result;
}
