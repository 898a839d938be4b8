// Reads a printf format, and converts all but floats.
#include "format.h"
#include <limits.h>
#include <string.h>

static unsigned flag_of(char c) {
    return c == '-' ? LEFT : c == '+' ? PLUS : c == ' ' ? SPACE : c == '#' ? ALTERNATE : c == '0' ? ZEROS : 0;
}

static int read_count(const char **format, va_list *arguments) {
    if (**format == '*') return ++*format, va_arg(*arguments, int);
    unsigned count = 0;
    for (; **format >= '0' && **format <= '9'; ++*format) count = count * 10 + (**format - '0');
    return count & INT_MAX;
}

// The size in bytes of the integer that a length modifier names.
static size_t read_size(const char **format) {
    switch (*(*format)++) {
    case 'h': return **format == 'h' ? (++*format, sizeof(char)) : sizeof(short);
    case 'l': return **format == 'l' ? (++*format, sizeof(long long)) : sizeof(long);
    case 'j': return sizeof(intmax_t);
    case 'z':
    case 't': return sizeof(size_t);
    default: --*format; return sizeof(int);
    }
}

static uint64_t next_integer(va_list *arguments, size_t size, bool is_signed) {
    if (size > sizeof(int)) return va_arg(*arguments, unsigned long long);
    int unused_bits = (sizeof(int) - size) * CHAR_BIT;
    unsigned value = va_arg(*arguments, unsigned) << unused_bits;
    return is_signed ? (uint64_t)((int)value >> unused_bits) : value >> unused_bits;
}

// In 16-bit steps, since few machines can divide 64 bits.
static unsigned take_decimal_digit(uint64_t *value) {
    uint32_t high = *value >> 32, low = *value;
    if (high == 0) return *value = low / 10, low % 10;
    uint32_t middle = high % 10 << 16 | low >> 16;
    low = middle % 10 << 16 | (low & 0xffff);
    *value = (uint64_t)(high / 10) << 32 | middle / 10 << 16 | low / 10;
    return low % 10;
}

// A shift of zero means decimal.
__attribute__((noinline)) static void format_integer(sink *out, conversion *spec, uint64_t value, bool is_signed, int shift) {
    char prefix[3], *prefix_end = prefix, digits[64], *first = digits + sizeof digits;
    if (is_signed) {
        prefix_end = append_sign(prefix, spec, (int64_t)value < 0);
        value = (int64_t)value < 0 ? -value : value;
    }
    bool marks_octal = spec->flags & ALTERNATE && shift == 3;
    if (spec->flags & ALTERNATE && value && (shift == 1 || shift == 4)) *prefix_end++ = '0', *prefix_end++ = spec->letter;

    for (; value; value >>= shift) *--first = digit_set(spec)[shift ? value & ((1u << shift) - 1) : take_decimal_digit(&value)];
    int length = digits + sizeof digits - first;

    if (spec->precision >= 0) spec->flags &= ~ZEROS;
    int zeros = (spec->precision < 0 ? 1 : spec->precision) - length;
    if (zeros < 1) zeros = marks_octal;
    int after = __mdlc_open_field(out, spec, prefix, prefix_end - prefix, zeros + length);
    __mdlc_repeat(out, '0', zeros);
    __mdlc_put(out, first, length);
    __mdlc_repeat(out, ' ', after);
}

static void format_text(sink *out, conversion *spec, const char *text, size_t length) {
    spec->flags &= ~ZEROS;
    __mdlc_repeat(out, ' ', __mdlc_open_field(out, spec, text, length, 0));
}

static void store_count(void *to, size_t size, size_t count) {
    if (size == sizeof(char)) *(signed char *)to = count;
    else if (size == sizeof(short)) *(short *)to = count;
    else if (size == sizeof(int)) *(int *)to = count;
    else *(long long *)to = count;
}

// Returns false for a conversion that it does not know.
static bool convert(sink *out, conversion *spec, size_t size, va_list *arguments) {
    int shift = 0;
    bool is_signed = false;
    switch (spec->letter) {
    case 'd': case 'i': is_signed = true; break;
    case 'u': break;
    case 'b': case 'B': shift = 1; break;
    case 'o': shift = 3; break;
    case 'x': case 'X': shift = 4; break;
    case 'a': case 'A': case 'e': case 'E': case 'f': case 'F': case 'g': case 'G':
        __mdlc_format_float(out, spec, (union { double value; uint64_t bits; }){va_arg(*arguments, double)}.bits);
        return true;
    case 'c':
        format_text(out, spec, &(char){va_arg(*arguments, int)}, 1);
        return true;
    case 's': {
        const char *text = va_arg(*arguments, const char *);
        size_t limit = spec->precision < 0 ? SIZE_MAX : (size_t)spec->precision;
        if (!text) text = limit < sizeof "(null)" - 1 ? "" : "(null)";
        format_text(out, spec, text, strnlen(text, limit));
        return true;
    }
    case 'p': {
        uintptr_t address = (uintptr_t)va_arg(*arguments, void *);
        spec->letter = 'x', spec->flags |= ALTERNATE;
        if (address) format_integer(out, spec, address, false, 4);
        else format_text(out, spec, "(nil)", sizeof "(nil)" - 1);
        return true;
    }
    case 'n': store_count(va_arg(*arguments, void *), size, out->total); return true;
    case '%': __mdlc_put(out, "%", 1); return true;
    default: return false;
    }
    format_integer(out, spec, next_integer(arguments, size, is_signed), is_signed, shift);
    return true;
}

int __mdlc_format(sink *out, const char *format, va_list given) {
    va_list arguments;
    va_copy(arguments, given);
    bool understood = true;
    while (understood) {
        const char *literal = format;
        while (*format && *format != '%') format++;
        __mdlc_put(out, literal, format - literal);
        if (!*format++) break;

        conversion spec = {.precision = -1};
        for (; flag_of(*format); format++) spec.flags |= flag_of(*format);
        spec.width = read_count(&format, &arguments);
        if (spec.width < 0) spec.flags |= LEFT, spec.width = -(unsigned)spec.width & INT_MAX;
        if (*format == '.') format++, spec.precision = read_count(&format, &arguments);
        size_t size = read_size(&format);
        spec.letter = *format++;
        understood = convert(out, &spec, size, &arguments);
    }
    va_end(arguments);
    return understood && out->total <= INT_MAX ? (int)out->total : -1;
}
