// %a, %e, %f and %g. A number is expanded to all its digits in integers, so rounding is exact.
#include "format.h"

enum { MOST_DOUBLE_DIGITS = 772, MOST_QUAD_DIGITS = 11568 };

// The bits of a float or of its significand. A double has only `high`.
typedef struct {
    uint64_t high, low;
    bool is_quad;
} float_bits;

static inline int high_fraction_bits(const float_bits *bits) { return bits->is_quad ? 48 : 52; }

static inline int fraction_bits(const float_bits *bits) { return bits->is_quad ? 112 : 52; }

// Small enough that a limb times 5^8 or 2^16 fits 32 bits.
enum { LIMB_DIGITS = 4, LIMB_BASE = 10000 };

// The first digit has the weight base^exponent. Trailing zeros are left out.
typedef struct {
    uint8_t *digits;
    uint16_t *limbs; // Room to work in.
    int count, exponent;
} numeral;

__attribute__((noinline)) static int multiply_add(uint16_t *limbs, int count, uint32_t factor, uint32_t carry) {
    int i = 0;
    for (; i < count || carry; i++) {
        if (i < count) carry += limbs[i] * factor;
        limbs[i] = carry % LIMB_BASE;
        carry /= LIMB_BASE;
    }
    return i;
}

__attribute__((noinline)) static int append_bits(uint16_t *limbs, int count, uint64_t bits) {
    for (int i = 0; i < 4; i++, bits <<= 16) count = multiply_add(limbs, count, 1 << 16, bits >> 48);
    return count;
}

// Expands significand * 2^power, with 2^-n taken as 5^n / 10^n.
__attribute__((noinline)) static void expand_decimal(numeral *number, const float_bits *significand, int power) {
    uint16_t *limbs = number->limbs;
    number->count = number->exponent = 0;
    int count = append_bits(limbs, 0, significand->high);
    if (significand->is_quad) count = append_bits(limbs, count, significand->low);
    if (count == 0) return;
    static const uint32_t powers_of_five[] = {1, 5, 25, 125, 625, 3125, 15625, 78125, 390625};
    for (int left = power; left > 0; left -= 16) count = multiply_add(limbs, count, 1 << (left < 16 ? left : 16), 0);
    for (int left = -power; left > 0; left -= 8) count = multiply_add(limbs, count, powers_of_five[left < 8 ? left : 8], 0);

    unsigned top = limbs[count - 1];
    int position = number->count = count * LIMB_DIGITS - (top < 1000) - (top < 100) - (top < 10);
    number->exponent = position - 1 + (power < 0 ? power : 0);
    for (unsigned i = 0, limb = 0; position > 0; i++, limb /= 10) {
        if (i % LIMB_DIGITS == 0) limb = limbs[i / LIMB_DIGITS];
        number->digits[--position] = limb % 10;
    }
}

static void expand_hexadecimal(numeral *number, const float_bits *significand) {
    number->count = fraction_bits(significand) / 4 + 1;
    number->exponent = 0;
    uint64_t rest = significand->low;
    for (int i = number->count; i--; rest >>= 4) {
        if (i == high_fraction_bits(significand) / 4) rest = significand->high;
        number->digits[i] = rest & 15;
    }
}

static void trim(numeral *number) {
    while (number->count && number->digits[number->count - 1] == 0) number->count--;
}

// To nearest even.
__attribute__((noinline)) static void keep_digits(numeral *number, int kept, int base) {
    trim(number);
    if (kept >= number->count) return;
    uint8_t *digits = number->digits;
    bool breaks_tie = kept + 1 < number->count || (kept > 0 && digits[kept - 1] & 1);
    if (kept >= 0 && digits[kept] + breaks_tie > base / 2) {
        while (kept && digits[kept - 1] == base - 1) kept--;
        if (kept) digits[kept - 1]++;
        else digits[kept++] = 1, number->exponent++;
    }
    number->count = kept < 0 ? 0 : kept;
    trim(number);
}

// Writes backwards from `end`, and returns the start.
static char *spell_exponent(char *end, char letter, int exponent, int fewest_digits) {
    for (unsigned rest = exponent < 0 ? -exponent : exponent; rest || fewest_digits > 0; rest /= 10, fewest_digits--)
        *--end = '0' + rest % 10;
    *--end = exponent < 0 ? '-' : '+';
    *--end = letter;
    return end;
}

// `units` is the index of the digit before the point. Digits outside the numeral are zeros.
__attribute__((noinline)) static void put_number(sink *out, const conversion *spec, const numeral *number, int units,
                                                 const char *prefix, int prefix_length, const char *suffix, int suffix_length) {
    bool has_point = spec->precision > 0 || spec->flags & ALTERNATE;
    int first = units < 0 ? units : 0, last = units + spec->precision;
    int after = __mdlc_open_field(out, spec, prefix, prefix_length, last - first + 1 + has_point + suffix_length);
    for (int i = first; i <= last; i++) {
        __mdlc_put(out, digit_set(spec) + (i >= 0 && i < number->count ? number->digits[i] : 0), 1);
        if (i == units && has_point) __mdlc_put(out, ".", 1);
    }
    __mdlc_put(out, suffix, suffix_length);
    __mdlc_repeat(out, ' ', after);
}

// Rounds the numeral and settles the precision. Returns whether to write an exponent.
static bool round_decimal(numeral *number, conversion *spec, char style) {
    if (spec->precision < 0) spec->precision = 6;
    if (style == 'g' && spec->precision > 0) spec->precision--;
    keep_digits(number, 1 + spec->precision + (style == 'f' ? number->exponent : 0), 10);
    if (style != 'g') return style == 'e';

    bool scientific = number->exponent < -4 || number->exponent > spec->precision;
    if (!(spec->flags & ALTERNATE)) spec->precision = number->count - 1;
    if (!scientific) spec->precision -= number->exponent;
    if (spec->precision < 0) spec->precision = 0;
    return scientific;
}

__attribute__((noinline)) static void format_real(sink *out, conversion *spec, float_bits significand, numeral number) {
    uint32_t top = significand.high >> 32, hidden_bit = 1u << (high_fraction_bits(&significand) - 32);
    char prefix[3], *prefix_end = append_sign(prefix, spec, top >> 31);
    int infinite_exponent = significand.is_quad ? 32767 : 2047;
    int exponent = top >> (high_fraction_bits(&significand) - 32) & infinite_exponent;
    significand.high &= ((uint64_t)hidden_bit << 32) - 1;
    bool capital = is_capital(spec), has_fraction = significand.high | significand.low;
    if (exponent == infinite_exponent) {
        spec->flags &= ~ZEROS;
        int after = __mdlc_open_field(out, spec, prefix, prefix_end - prefix, 3);
        __mdlc_put(out, has_fraction ? (capital ? "NAN" : "nan") : (capital ? "INF" : "inf"), 3);
        __mdlc_repeat(out, ' ', after);
        return;
    }
    if (exponent) significand.high |= (uint64_t)hidden_bit << 32;
    if (exponent || has_fraction) exponent = (exponent ? exponent : 1) - infinite_exponent / 2;

    char style = spec->letter | ('a' - 'A'), buffer[sizeof "p-16382"], *end = buffer + sizeof buffer, *suffix = end;
    int units = 0;
    if (style == 'a') {
        *prefix_end++ = '0', *prefix_end++ = capital ? 'X' : 'x';
        expand_hexadecimal(&number, &significand);
        keep_digits(&number, spec->precision < 0 ? number.count : 1 + spec->precision, 16);
        if (spec->precision < 0) spec->precision = number.count ? number.count - 1 : 0;
        suffix = spell_exponent(end, capital ? 'P' : 'p', exponent, 1);
    } else {
        expand_decimal(&number, &significand, exponent - fraction_bits(&significand));
        if (round_decimal(&number, spec, style)) suffix = spell_exponent(end, capital ? 'E' : 'e', number.exponent, 2);
        else units = number.exponent;
    }
    put_number(out, spec, &number, units, prefix, prefix_end - prefix, suffix, end - suffix);
}

void __mdlc_format_float(sink *out, conversion *spec, uint64_t bits) {
    uint8_t digits[MOST_DOUBLE_DIGITS];
    uint16_t limbs[MOST_DOUBLE_DIGITS / LIMB_DIGITS];
    format_real(out, spec, (float_bits){.high = bits}, (numeral){.digits = digits, .limbs = limbs});
}

#if __LDBL_MANT_DIG__ == 113
void __mdlc_format_quad(sink *out, conversion *spec, const uint64_t halves[2]) {
    uint8_t digits[MOST_QUAD_DIGITS];
    uint16_t limbs[MOST_QUAD_DIGITS / LIMB_DIGITS];
    format_real(out, spec, (float_bits){halves[1], halves[0], true}, (numeral){.digits = digits, .limbs = limbs});
}
#endif
