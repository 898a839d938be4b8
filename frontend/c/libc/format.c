// Walks a printf format, finds each directive's arguments, and converts all but floats.
//
// Arguments have numbers from 1, whether the format gives them, as `%2$s` does, or not. A `va_list` only goes forward,
// and skipping an argument takes its type. So to fetch one out of turn, the list starts again, and the format is
// searched for the type of each argument before it. That needs no table, and so sets no limit.
#include "format.h"
#include "length.h"
#include <errno.h>
#include <limits.h>
#include <string.h>

typedef enum { NO_ARGUMENT, WORD, LONG_LONG, DOUBLE } argument_type;

typedef struct {
    conversion spec;
    length_modifier length;
    argument_type type;
    int value_from, width_from, precision_from; // The numbers of arguments, or 0.
    bool overflows;                             // Some number in it is above INT_MAX.
} directive;

typedef struct {
    const char *format;
    va_list first, next;
    int next_number;
} argument_list;

static argument_type integer_type(size_t bytes) { return bytes > sizeof(int) ? LONG_LONG : WORD; }

static argument_type type_of(const directive *found) {
    switch (found->spec.letter) {
    case 'd': case 'i': case 'u': case 'b': case 'B': case 'o': case 'x': case 'X': return integer_type(found->length.bytes);
    case 'a': case 'A': case 'e': case 'E': case 'f': case 'F': case 'g': case 'G':
        // The address of a copy stands for a 128-bit `long double`.
        return is_quad(found->length) ? integer_type(sizeof(void *)) : DOUBLE;
    case 'c': case 'C': return WORD;
    case 's': case 'S': case 'p': case 'n': return integer_type(sizeof(void *));
    default: return NO_ARGUMENT;
    }
}

static unsigned flag_of(char c) {
    if (c > '0') return c == 'I' ? LOCAL_STYLE : 0;
    switch (c) {
    case '-': return LEFT;
    case '+': return PLUS;
    case ' ': return SPACE;
    case '#': return ALTERNATE;
    case '0': return ZEROS;
    case '\'': return LOCAL_STYLE;
    default: return 0;
    }
}

// Reads a width or a precision. For a `*` it notes in `from` which argument gives that.
static inline int read_count(const char **format, directive *found, int *from, int *unnumbered) {
    if (**format != '*') {
        int count = read_number(format);
        found->overflows |= count < 0;
        return count;
    }
    ++*format;
    *from = read_position(format);
    if (!*from) *from = ++*unnumbered;
    return 0;
}

// Reads from after the `%`, and returns what follows. `unnumbered` counts the arguments that are taken in turn.
__attribute__((noinline)) static const char *read_directive(const char *format, directive *found, int *unnumbered) {
    found->spec.precision = -1;
    found->width_from = found->precision_from = 0;
    found->overflows = false;
    found->value_from = read_position(&format);
    unsigned flags = 0;
    for (; flag_of(*format); format++) flags |= flag_of(*format);
    found->spec.flags = flags;
    found->spec.width = read_count(&format, found, &found->width_from, unnumbered);
    if (*format == '.') {
        format++;
        found->spec.precision = read_count(&format, found, &found->precision_from, unnumbered);
    }
    read_length(&format, &found->length);
    found->spec.letter = *format;
    found->type = type_of(found);
    if (found->type == NO_ARGUMENT) found->value_from = 0;
    else if (!found->value_from) found->value_from = ++*unnumbered;
    return *format ? format + 1 : format;
}

// An argument that is no directive's value is a width or a precision, or is taken for one.
static argument_type type_of_argument(const char *format, int number) {
    int unnumbered = 0;
    while (*format) {
        if (*format++ != '%') continue;
        directive found;
        format = read_directive(format, &found, &unnumbered);
        if (found.value_from == number) return found.type;
    }
    return WORD;
}

// Gives a double as its bits.
static inline uint64_t take_next(argument_list *arguments, argument_type type) {
    arguments->next_number++;
    if (type == WORD) return va_arg(arguments->next, unsigned);
    if (type == LONG_LONG) return va_arg(arguments->next, unsigned long long);
    return (union { double real; uint64_t bits; }){va_arg(arguments->next, double)}.bits;
}

__attribute__((noinline)) static void seek(argument_list *arguments, int number) {
    va_end(arguments->next);
    va_copy(arguments->next, arguments->first);
    arguments->next_number = 1;
    while (arguments->next_number < number) take_next(arguments, type_of_argument(arguments->format, arguments->next_number));
}

static inline uint64_t fetch(argument_list *arguments, int number, argument_type type) {
    if (number != arguments->next_number) seek(arguments, number);
    return take_next(arguments, type);
}

// Keeps the low `size` bytes, and extends them.
static uint64_t narrow(uint64_t bits, size_t size, bool is_signed) {
    if (size > sizeof(int)) return bits;
    int unused_bits = (sizeof(int) - size) * CHAR_BIT;
    unsigned value = (unsigned)bits << unused_bits;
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
    if (zeros > 0) __mdlc_repeat(out, '0', zeros);
    __mdlc_put(out, first, length);
    if (after > 0) __mdlc_repeat(out, ' ', after);
}

static void format_text(sink *out, conversion *spec, const char *text, size_t length) {
    spec->flags &= ~ZEROS;
    if (spec->width == 0) __mdlc_put(out, text, length);
    else __mdlc_repeat(out, ' ', __mdlc_open_field(out, spec, text, length, 0));
}

static void store_count(void *to, size_t size, size_t count) {
    if (size == sizeof(char)) *(signed char *)to = count;
    else if (size == sizeof(short)) *(short *)to = count;
    else if (size == sizeof(int)) *(int *)to = count;
    else *(long long *)to = count;
}

static void format_string(sink *out, conversion *spec, const char *text) {
    size_t limit = spec->precision < 0 ? SIZE_MAX : (size_t)spec->precision;
    if (!text) text = limit < sizeof "(null)" - 1 ? "" : "(null)";
    format_text(out, spec, text, strnlen(text, limit));
}

// Returns false for a conversion that it does not know.
static bool convert(sink *out, conversion *spec, length_modifier length, uint64_t value) {
    void *pointer = (void *)(uintptr_t)value;
    bool is_wide = length.is_long || is_capital(spec);
    int shift = 0;
    bool is_signed = false;
    switch (spec->letter) {
    case 'd': case 'i': is_signed = true; break;
    case 'u': break;
    case 'b': case 'B': shift = 1; break;
    case 'o': shift = 3; break;
    case 'x': case 'X': shift = 4; break;
    case 'a': case 'A': case 'e': case 'E': case 'f': case 'F': case 'g': case 'G':
        if (is_quad(length)) __mdlc_format_quad(out, spec, pointer);
        else __mdlc_format_float(out, spec, value);
        return true;
    case 'c': case 'C':
        spec->precision = -1;
        if (is_wide && value) __mdlc_format_wide(out, spec, (wchar_t[]){value, 0});
        else format_text(out, spec, &(char){value}, 1);
        return true;
    case 's': case 'S':
        if (is_wide && pointer) __mdlc_format_wide(out, spec, pointer);
        else format_string(out, spec, pointer);
        return true;
    case 'm': format_string(out, spec, strerror(errno)); return true;
    case 'p':
        spec->letter = 'x';
        spec->flags |= ALTERNATE;
        if (pointer) format_integer(out, spec, value, false, 4);
        else format_text(out, spec, "(nil)", sizeof "(nil)" - 1);
        return true;
    case 'n': store_count(pointer, length.bytes, out->total); return true;
    case '%': __mdlc_put(out, "%", 1); return true;
    default: return false;
    }
    format_integer(out, spec, narrow(value, length.bytes, is_signed), is_signed, shift);
    return true;
}

// Returns false if the directive cannot be carried out.
static bool perform(sink *out, directive *found, argument_list *arguments) {
    conversion *spec = &found->spec;
    if (found->width_from) {
        int width = fetch(arguments, found->width_from, WORD);
        if (width < 0) spec->flags |= LEFT;
        found->overflows |= width == INT_MIN;
        spec->width = width < 0 ? -(unsigned)width : (unsigned)width;
    }
    if (found->precision_from) spec->precision = fetch(arguments, found->precision_from, WORD);
    uint64_t value = found->value_from ? fetch(arguments, found->value_from, found->type) : 0;
    if (found->overflows) out->error = EOVERFLOW;
    if (!spec->letter) out->error = EINVAL;
    return !found->overflows && convert(out, spec, found->length, value);
}

int __mdlc_format(sink *out, const char *format, va_list given) {
    argument_list arguments = {.format = format, .next_number = 1};
    va_copy(arguments.first, given);
    va_copy(arguments.next, given);
    int unnumbered = 0;
    while (*format) {
        const char *start = format;
        bool is_done = false;
        if (*format == '%') {
            directive found;
            format = read_directive(format + 1, &found, &unnumbered);
            is_done = perform(out, &found, &arguments);
        } else {
            while (*format && *format != '%') format++;
        }
        // A directive that means nothing shows as it was written, like plain text.
        if (!is_done) __mdlc_put(out, start, format - start);
    }
    va_end(arguments.next);
    va_end(arguments.first);
    if (out->total > INT_MAX) out->error = EOVERFLOW;
    if (!out->error) return out->total;
    errno = out->error;
    return -1;
}
