// Reads a number as an exact ratio of big integers, and divides out enough bits to round it once.
#include "scan.h"
#include <strings.h>

// No tie between two doubles has more significant digits, so the rest matter only as zero or not.
enum { KEPT_DECIMAL_DIGITS = 770, KEPT_HEXADECIMAL_DIGITS = 17 };
// Beyond these, every format overflows or underflows.
enum { FARTHEST_DECADE = 330, FARTHEST_EXPONENT = 100000000 };
enum { LIMBS = 84 };

typedef struct {
    int count;
    uint32_t limbs[LIMBS];
} big;

__attribute__((noinline)) static void multiply_add(big *number, uint32_t factor, uint32_t carry) {
    for (int i = 0; i < number->count; i++) {
        uint64_t sum = (uint64_t)number->limbs[i] * factor + carry;
        number->limbs[i] = sum, carry = sum >> 32;
    }
    if (carry) number->limbs[number->count++] = carry;
}

// Does nothing for a negative power.
__attribute__((noinline)) static void multiply_by_power(big *number, uint32_t base, int power) {
    while (power > 0) {
        uint32_t factor = 1;
        for (; power > 0 && factor <= UINT32_MAX / 5; power--) factor *= base;
        multiply_add(number, factor, 0);
    }
}

static int bit_length(const big *number) { return 32 * number->count - __builtin_clz(number->limbs[number->count - 1]); }

static bool is_less(const big *a, const big *b) {
    if (a->count != b->count) return a->count < b->count;
    for (int i = a->count; i--;)
        if (a->limbs[i] != b->limbs[i]) return a->limbs[i] < b->limbs[i];
    return false;
}

static void subtract(big *a, const big *b) {
    for (int i = 0, borrow = 0; i < a->count; i++) {
        uint64_t difference = (uint64_t)a->limbs[i] - (i < b->count ? b->limbs[i] : 0) - borrow;
        a->limbs[i] = difference, borrow = difference >> 63;
    }
    while (a->count && a->limbs[a->count - 1] == 0) a->count--;
}

static void divide_out(scanned_float *result, big *numerator, int power_of_five, int power_of_two) {
    big denominator;
    denominator.count = denominator.limbs[0] = 1;
    multiply_by_power(numerator, 5, power_of_five);
    multiply_by_power(&denominator, 5, -power_of_five);
    int excess = bit_length(numerator) - bit_length(&denominator);
    multiply_by_power(&denominator, 2, excess);
    multiply_by_power(numerator, 2, -excess);

    uint64_t quotient = 0;
    for (result->exponent = power_of_two + excess + 64; !(quotient >> 63); result->exponent--) {
        quotient <<= 1;
        if (!is_less(numerator, &denominator)) subtract(numerator, &denominator), quotient |= 1;
        multiply_add(numerator, 2, 0);
    }
    result->significand = quotient | (numerator->count != 0);
}

static int scan_exponent(const char **text, char letter) {
    if (fold_case(**text) != letter) return 0;
    const char *at = *text + 1;
    bool negative = skip_sign(&at);
    int exponent = 0;
    for (; digit_value(*at) < 10; *text = ++at)
        if (exponent < FARTHEST_EXPONENT) exponent = exponent * 10 + digit_value(*at);
    return negative ? -exponent : exponent;
}

static bool starts_number(const char *text, int base) { return digit_value(text[*text == '.']) < base; }

static const char *scan_finite(scanned_float *result, const char *text) {
    bool hexadecimal = text[0] == '0' && fold_case(text[1]) == 'x' && starts_number(text + 2, 16);
    int base = hexadecimal ? 16 : 10, room = hexadecimal ? KEPT_HEXADECIMAL_DIGITS : KEPT_DECIMAL_DIGITS;
    big number;
    number.count = 0;
    int digits = 0, scale = 0;
    bool after_point = false, dropped = false;
    for (text += 2 * hexadecimal; digit_value(*text) < base || (*text == '.' && !after_point); text++) {
        if (*text == '.') {
            after_point = true;
        } else if (digits < room) {
            multiply_add(&number, base, digit_value(*text));
            digits += number.count != 0, scale -= after_point;
        } else {
            dropped |= *text != '0', scale += !after_point;
        }
    }
    int exponent = scan_exponent(&text, hexadecimal ? 'p' : 'e') + (hexadecimal ? 4 * scale : scale);
    if (digits == 0) return text;

    result->kind = SCANNED_FINITE;
    bool out_of_reach = !hexadecimal && (exponent + digits > FARTHEST_DECADE || exponent + digits < -FARTHEST_DECADE);
    if (out_of_reach) exponent = exponent + digits > 0 ? FARTHEST_EXPONENT : -FARTHEST_EXPONENT;
    divide_out(result, &number, hexadecimal || out_of_reach ? 0 : exponent, exponent);
    result->significand |= dropped;
    return text;
}

static const char *skip_nan_payload(const char *text) {
    if (*text != '(') return text;
    const char *at = text + 1;
    while (digit_value(*at) < LARGEST_BASE || *at == '_') at++;
    return *at == ')' ? at + 1 : text;
}

scanned_float __mdlc_scan_float(const char *start, char **end) {
    const char *text = start;
    skip_space(&text);
    scanned_float result = {.kind = SCANNED_ZERO, .negative = skip_sign(&text)};
    if (starts_number(text, 10)) text = scan_finite(&result, text);
    else if (!strncasecmp(text, "inf", 3)) result.kind = SCANNED_INFINITY, text += strncasecmp(text, "infinity", 8) ? 3 : 8;
    else if (!strncasecmp(text, "nan", 3)) result.kind = SCANNED_NAN, text = skip_nan_payload(text + 3);
    else result.negative = false, text = start;
    if (end) *end = (char *)text;
    return result;
}
