// The directives of a scanf format, whether it reads a string or a stream.
#pragma once
#include "length.h"
#include "scan.h"
#include <stdarg.h>
#include <string.h>

typedef struct {
    int position; // The number of its argument, or 0 for the next.
    bool is_kept;
    size_t width;   // 0 for none.
    bool allocates; // `m`: the argument receives a new buffer.
    length_modifier length;
    char kind;
    const char *set, *set_end;
} conversion;

// Reads from after the `%`. Returns what follows.
static const char *read_conversion(const char *format, conversion *found) {
    *found = (conversion){.is_kept = true};
    found->position = read_position(&format);
    // The other two flags ask for the locale's grouping and digits, and the C locale has none.
    for (; *format == '*' || *format == '\'' || *format == 'I'; format++) found->is_kept &= *format != '*';
    found->width = read_number(&format);
    found->allocates = *format == 'm';
    format += found->allocates;
    read_length(&format, &found->length);
    found->kind = *format;
    if (*format == 'C' || *format == 'S') {
        found->kind = fold_case(*format);
        found->length.is_long = true;
    }
    if (*format == 'p') found->length.bytes = sizeof(void *);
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

// All of scanf's arguments are pointers, so any can be skipped.
static void *argument_at(va_list given, int position) {
    va_list arguments;
    va_copy(arguments, given);
    while (--position) (void)va_arg(arguments, void *);
    void *found = va_arg(arguments, void *);
    va_end(arguments);
    return found;
}
