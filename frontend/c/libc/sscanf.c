// Reads text as a scanf format says. Numbers are left to the `strto` family.
#define __MDLC_OWN_NAMES
#include "scan_directive.h"
#include "utf8.h"
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Matches `%c`, `%s` or `%[`. Returns how many bytes that took, and gives how many characters they are.
__attribute__((noinline)) static size_t match_text(const char *text, const conversion *wanted, void *out, size_t *count) {
    size_t most = wanted->width ? wanted->width : wanted->kind == 'c' ? 1 : SIZE_MAX;
    size_t taken = 0;
    for (*count = 0; *count < most && text[taken] && accepts(wanted, text[taken]); ++*count) {
        if (!wanted->length.is_long) {
            if (out) ((char *)out)[*count] = text[taken];
            taken++;
            continue;
        }
        uint32_t code;
        size_t bytes = decode_character(text + taken, &code);
        if (!bytes) {
            errno = EILSEQ;
            return 0;
        }
        if (out) ((wchar_t *)out)[*count] = code;
        taken += bytes;
    }
    return taken;
}

// This and the next two return how many bytes they took.
static size_t scan_text(const char *text, const conversion *wanted, void *out) {
    size_t count;
    size_t taken = match_text(text, wanted, NULL, &count);
    if (!taken || !out) return taken;
    size_t unit = wanted->length.is_long ? sizeof(wchar_t) : sizeof(char);
    if (wanted->allocates) out = *(void **)out = malloc((count + 1) * unit);
    if (!out) return 0;
    match_text(text, wanted, out, &count);
    if (wanted->kind != 'c') memset((char *)out + count * unit, 0, unit);
    return taken;
}

// Where the low `bytes` of a `long long` lie in it.
static const char *low_end(const void *number, size_t bytes) {
    return (const char *)number + (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? sizeof(long long) - bytes : 0);
}

// Heeds no width.
__attribute__((noinline)) static size_t scan_whole_number(const char *text, const conversion *wanted, void *out) {
    union { unsigned long long integer; double wide; float narrow; } value;
    size_t bytes = wanted->length.bytes;
    const void *result = low_end(&value, bytes);
    char *end;
    switch (fold_case(wanted->kind)) {
    case 'd': value.integer = strtoll(text, &end, 10); break;
    case 'i': value.integer = strtoll(text, &end, 0); break;
    case 'u': value.integer = strtoull(text, &end, 10); break;
    case 'b': value.integer = strtoull(text, &end, 2); break;
    case 'o': value.integer = strtoull(text, &end, 8); break;
    case 'x': case 'p': value.integer = strtoull(text, &end, 16); break;
    case 'a': case 'e': case 'f': case 'g':
        require_double(wanted->length);
        if (wanted->length.is_long) value.wide = strtod(text, &end);
        else value.narrow = strtof(text, &end);
        bytes = wanted->length.is_long ? sizeof(double) : sizeof(float);
        result = &value;
        break;
    default: return 0;
    }
    if (out && end != text) memcpy(out, result, bytes);
    return end - text;
}

// The `strto` family needs a terminator, so a number that has a width is read from a copy.
__attribute__((noinline)) static size_t scan_number(const char *text, const conversion *wanted, void *out) {
    if (!wanted->width) return scan_whole_number(text, wanted, out);
    size_t length = strnlen(text, wanted->width);
    char copy[length + 1];
    memcpy(copy, text, length);
    copy[length] = '\0';
    return scan_whole_number(copy, wanted, out);
}

int vsscanf(const char *start, const char *format, va_list arguments) {
    const char *text = start;
    int assigned = 0;
    int unnumbered = 0;
    while (*format) {
        if (isspace((unsigned char)*format)) {
            skip_space(&format), skip_space(&text);
        } else if (*format != '%' || format[1] == '%') {
            if (*format == '%') format++, skip_space(&text);
            if (*text != *format++) return *text || assigned ? assigned : EOF;
            text++;
        } else {
            conversion wanted;
            format = read_conversion(format + 1, &wanted);
            if (!wanted.kind) break;
            void *out = wanted.is_kept ? argument_at(arguments, wanted.position ? wanted.position : ++unnumbered) : NULL;
            if (wanted.kind == 'n') {
                long long taken = text - start;
                if (out) memcpy(out, low_end(&taken, wanted.length.bytes), wanted.length.bytes);
                continue;
            }
            if (wanted.kind != 'c' && wanted.kind != '[') skip_space(&text);
            if (!*text) return assigned ? assigned : EOF;
            size_t length = strchr("cs[", wanted.kind) ? scan_text(text, &wanted, out) : scan_number(text, &wanted, out);
            if (!length) break;
            text += length, assigned += wanted.is_kept;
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
