#include "scan.h"
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

__attribute__((noinline)) static uint64_t scan_integer(const char *text, char **end, int base, uint64_t largest, bool is_signed) {
    if (end) *end = (char *)text;
    if (base < 0 || base == 1 || base > LARGEST_BASE) return errno = EINVAL, 0;
    skip_space(&text);
    bool negative = skip_sign(&text);
    if ((base == 0 || base == 16) && text[0] == '0' && fold_case(text[1]) == 'x' && digit_value(text[2]) < 16)
        text += 2, base = 16;
    if (base == 0) base = *text == '0' ? 8 : 10;

    uint64_t value = 0;
    bool overflowed = false;
    for (; digit_value(*text) < base; text++) {
        uint64_t low = (value & UINT32_MAX) * (unsigned)base + digit_value(*text);
        uint64_t high = (value >> 32) * (unsigned)base + (low >> 32);
        overflowed |= high > UINT32_MAX;
        value = high << 32 | (uint32_t)low;
        if (end) *end = (char *)text + 1;
    }
    // One past the largest signed value has the bits of the smallest.
    uint64_t limit = largest + (is_signed && negative);
    if (overflowed || value > limit) return errno = ERANGE, limit;
    return negative ? -value : value;
}

long strtol(const char *text, char **end, int base) { return scan_integer(text, end, base, LONG_MAX, true); }
long long strtoll(const char *text, char **end, int base) { return scan_integer(text, end, base, LLONG_MAX, true); }
intmax_t strtoimax(const char *text, char **end, int base) { return scan_integer(text, end, base, INTMAX_MAX, true); }
unsigned long strtoul(const char *text, char **end, int base) { return scan_integer(text, end, base, ULONG_MAX, false); }
unsigned long long strtoull(const char *text, char **end, int base) { return scan_integer(text, end, base, ULLONG_MAX, false); }
uintmax_t strtoumax(const char *text, char **end, int base) { return scan_integer(text, end, base, UINTMAX_MAX, false); }

int atoi(const char *text) { return strtol(text, NULL, 10); }
long atol(const char *text) { return strtol(text, NULL, 10); }
long long atoll(const char *text) { return strtoll(text, NULL, 10); }
