#include "length.h"
#include <limits.h>
#include <stdint.h>

__attribute__((noinline)) int __mdlc_read_number(const char **format) {
    const char *end = *format;
    unsigned number = 0;
    for (; is_digit(*end); end++) number = number > INT_MAX / 10 ? UINT_MAX : number * 10 + (*end - '0');
    *format = end;
    return number > INT_MAX ? -1 : (int)number;
}

static bool skip(const char **format, char wanted) {
    if (**format != wanted) return false;
    ++*format;
    return true;
}

// The `32` or `f32` of C23's `%w32d` and `%wf32d`. Gives 0 for a width that no type has.
static size_t read_exact_bytes(const char **format) {
    bool is_fast = skip(format, 'f');
    switch (__mdlc_read_number(format)) {
    case 8: return is_fast ? sizeof(int_fast8_t) : sizeof(int8_t);
    case 16: return is_fast ? sizeof(int_fast16_t) : sizeof(int16_t);
    case 32: return is_fast ? sizeof(int_fast32_t) : sizeof(int32_t);
    case 64: return sizeof(int64_t);
    default: return 0;
    }
}

void __mdlc_read_length(const char **format, length_modifier *length) {
    const char *end = *format;
    *length = (length_modifier){0};
    switch (*end++) {
    case 'h': length->bytes = skip(&end, 'h') ? sizeof(char) : sizeof(short); break;
    case 'l':
        length->is_long = true;
        length->is_long_double = skip(&end, 'l');
        length->bytes = length->is_long_double ? sizeof(long long) : sizeof(long);
        break;
    case 'L': case 'q':
        length->is_long = length->is_long_double = true;
        length->bytes = sizeof(long long);
        break;
    case 'j': length->bytes = sizeof(intmax_t); break;
    case 'z': case 'Z': case 't': length->bytes = sizeof(size_t); break;
    case 'w': length->bytes = read_exact_bytes(&end); break;
    }
    if (length->bytes) *format = end;
    else length->bytes = sizeof(int);
}
