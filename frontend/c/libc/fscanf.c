// Reads a stream as a scanf format says.
//
// A stream gives only one byte of lookahead. So, as C says, a number is the longest text that could start one, and
// "1e+" is then a failure. sscanf converts that text.
#define __MDLC_OWN_NAMES
#include "scan_directive.h"
#include "stream.h"
#include "utf8.h"
#include <errno.h>
#include <stdlib.h>

enum { USUAL_NUMBER_BYTES = 64 };

typedef struct {
    FILE *stream;
    size_t taken; // For `%n`.
    size_t room;  // What the field's width still allows.
    // Where the bytes that are taken go, if anywhere. When that is full, they move to the heap.
    char *kept;
    size_t length, capacity;
    bool is_on_heap, lacks_memory;
} scanner;

static void start_keeping(scanner *in, char *kept, size_t capacity) {
    in->kept = kept;
    in->length = 0;
    in->capacity = capacity;
    in->is_on_heap = in->lacks_memory = false;
}

__attribute__((noinline)) static void keep(scanner *in, const void *bytes, size_t count) {
    if (!in->kept || in->lacks_memory) return;
    if (count > in->capacity - in->length) {
        size_t capacity = 2 * in->capacity + USUAL_NUMBER_BYTES;
        char *larger = realloc(in->is_on_heap ? in->kept : NULL, capacity);
        in->lacks_memory = !larger;
        if (!larger) return;
        if (!in->is_on_heap) memcpy(larger, in->kept, in->length);
        in->kept = larger;
        in->capacity = capacity;
        in->is_on_heap = true;
    }
    memcpy(in->kept + in->length, bytes, count);
    in->length += count;
}

__attribute__((noinline)) static int look(scanner *in) { return in->room ? peek(in->stream) : EOF; }

// After `look` has given a byte.
static char take(scanner *in) {
    in->taken++;
    return *in->stream->next++;
}

__attribute__((noinline)) static void pass_space(scanner *in) {
    while (isspace(look(in))) take(in);
}

__attribute__((noinline)) static void keep_next(scanner *in) {
    char c = take(in);
    in->room--;
    keep(in, &c, 1);
}

// Keeps the next byte if it is one of these two.
__attribute__((noinline)) static bool keep_either(scanner *in, char first, char second) {
    int c = look(in);
    if (c != first && c != second) return false;
    keep_next(in);
    return true;
}

static bool keep_letter(scanner *in, char letter) { return keep_either(in, letter, letter - ('a' - 'A')); }

__attribute__((noinline)) static bool keep_word(scanner *in, const char *word) {
    while (*word && keep_letter(in, *word)) word++;
    return !*word;
}

__attribute__((noinline)) static bool keep_digits(scanner *in, int base) {
    size_t before = in->taken;
    while (digit_value(look(in)) < base) keep_next(in);
    return in->taken != before;
}

static void keep_integer(scanner *in, char kind) {
    int base = kind == 'x' || kind == 'p' ? 16 : kind == 'o' ? 8 : kind == 'b' ? 2 : 10;
    if ((kind == 'i' || base == 16) && keep_either(in, '0', '0')) base = keep_letter(in, 'x') || base == 16 ? 16 : 8;
    keep_digits(in, base);
}

static void keep_float(scanner *in) {
    if (keep_letter(in, 'i')) {
        if (keep_word(in, "nf")) keep_word(in, "inity");
    } else if (keep_letter(in, 'n')) {
        if (!keep_word(in, "an") || !keep_either(in, '(', '(')) return;
        while (keep_digits(in, LARGEST_BASE) || keep_either(in, '_', '_')) continue;
        keep_either(in, ')', ')');
    } else {
        bool has_digits = keep_either(in, '0', '0');
        int base = has_digits && keep_letter(in, 'x') ? 16 : 10;
        has_digits = keep_digits(in, base) || (has_digits && base == 10);
        if (keep_either(in, '.', '.')) has_digits |= keep_digits(in, base);
        if (!has_digits || !keep_letter(in, base == 16 ? 'p' : 'e')) return;
        keep_either(in, '+', '-');
        keep_digits(in, 10);
    }
}

static void store_integer(void *out, long long value, size_t bytes) {
    switch (bytes) {
    case sizeof(char): *(char *)out = value; break;
    case sizeof(short): *(short *)out = value; break;
    case sizeof(int): *(int *)out = value; break;
    default: *(long long *)out = value;
    }
}

// Whether all of the text is one number.
static bool convert(const char *text, const conversion *wanted, bool is_float, void *out) {
    union { long long integer; double wide; float narrow; } value;
    const char integer_format[] = {'%', 'l', 'l', wanted->kind == 'p' ? 'x' : wanted->kind, '%', 'n', '\0'};
    const char *format = !is_float ? integer_format : wanted->length.is_long ? "%lf%n" : "%f%n";
    int length;
    if (sscanf(text, format, &value, &length) != 1 || text[length]) return false;
    if (out && is_float) memcpy(out, &value, wanted->length.is_long ? sizeof(double) : sizeof(float));
    if (out && !is_float) store_integer(out, value.integer, wanted->length.bytes);
    return true;
}

__attribute__((noinline)) static bool scan_number(scanner *in, const conversion *wanted, void *out) {
    char kind = fold_case(wanted->kind);
    bool is_float = strchr("aefg", kind);
    if (!is_float && !strchr("diuboxp", kind)) return false;
    if (is_float) require_double(wanted->length);
    char usual[USUAL_NUMBER_BYTES];
    start_keeping(in, usual, sizeof usual);
    keep_either(in, '+', '-');
    if (is_float) keep_float(in);
    else keep_integer(in, kind);
    keep(in, "", 1);
    bool is_number = !in->lacks_memory && convert(in->kept, wanted, is_float, out);
    if (in->is_on_heap) free(in->kept);
    return is_number;
}

// After `look` has given its first byte.
static bool keep_wide(scanner *in) {
    char bytes[LONGEST_CHARACTER + 1] = {take(in)};
    uint32_t code;
    for (size_t count = 1; !decode_character(bytes, &code); count++) {
        if (count == LONGEST_CHARACTER || (look(in) & 0xc0) != 0x80) {
            errno = EILSEQ;
            return false;
        }
        bytes[count] = take(in);
    }
    in->room--;
    keep(in, &(wchar_t){code}, sizeof(wchar_t));
    return true;
}

// Matches `%c`, `%s` or `%[`.
__attribute__((noinline)) static bool scan_text(scanner *in, const conversion *wanted, void *out) {
    if (wanted->kind == 'c' && !wanted->width) in->room = 1;
    start_keeping(in, out, wanted->allocates ? 0 : SIZE_MAX);
    size_t before = in->taken;
    bool is_valid = true;
    while (is_valid && look(in) != EOF && accepts(wanted, *in->stream->next)) {
        if (wanted->length.is_long) is_valid = keep_wide(in);
        else keep_next(in);
    }
    is_valid &= in->taken != before;
    if (is_valid && wanted->kind != 'c') keep(in, &(wchar_t){0}, wanted->length.is_long ? sizeof(wchar_t) : 1);
    is_valid &= !in->lacks_memory;
    if (in->is_on_heap && is_valid) *(void **)out = in->kept;
    if (in->is_on_heap && !is_valid) free(in->kept);
    return is_valid;
}

__attribute__((noinline)) int vfscanf(FILE *stream, const char *format, va_list arguments) {
    scanner in = {.stream = stream};
    int assigned = 0;
    int unnumbered = 0;
    while (*format) {
        in.room = SIZE_MAX;
        if (isspace((unsigned char)*format)) {
            skip_space(&format);
            pass_space(&in);
        } else if (*format != '%' || format[1] == '%') {
            if (*format == '%') format++, pass_space(&in);
            int c = look(&in);
            if (c != (unsigned char)*format++) return c != EOF || assigned ? assigned : EOF;
            take(&in);
        } else {
            conversion wanted;
            format = read_conversion(format + 1, &wanted);
            if (!wanted.kind) break;
            void *out = wanted.is_kept ? argument_at(arguments, wanted.position ? wanted.position : ++unnumbered) : NULL;
            if (wanted.kind == 'n') {
                if (out) store_integer(out, in.taken, wanted.length.bytes);
                continue;
            }
            if (wanted.kind != 'c' && wanted.kind != '[') pass_space(&in);
            if (look(&in) == EOF) return assigned ? assigned : EOF;
            if (wanted.width) in.room = wanted.width;
            if (!(strchr("cs[", wanted.kind) ? scan_text(&in, &wanted, out) : scan_number(&in, &wanted, out))) break;
            assigned += wanted.is_kept;
        }
    }
    return assigned;
}

int vscanf(const char *format, va_list arguments) { return vfscanf(stdin, format, arguments); }

int fscanf(FILE *stream, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int result = vfscanf(stream, format, arguments);
    va_end(arguments);
    return result;
}

int scanf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int result = vscanf(format, arguments);
    va_end(arguments);
    return result;
}
