// Formatted output against glibc's.
#include "check.h"
#include <math.h>

OURS(snprintf); OURS(sprintf); OURS(printf); OURS(fprintf); OURS(puts); OURS(putchar); OURS(fputs); OURS(fputc); OURS(fwrite);
extern FILE *const our_stdout, *const our_stderr;

#define COMPARE(format, ...)                                                                    \
    do {                                                                                        \
        static char ours[2048], theirs[2048];                                                   \
        size_t room = random_below(8) ? sizeof ours : 1 + random_below(12);                     \
        int our_length = our_snprintf(ours, room, format, __VA_ARGS__);                         \
        int their_length = snprintf(theirs, room, format, __VA_ARGS__);                         \
        CHECK(our_length == their_length && !strcmp(ours, theirs), "%s: %s, not %s", format, ours, theirs); \
    } while (0)

static const char *random_format(const char *flags, const char *modifier, const char *letters) {
    static char format[40];
    char *end = stpcpy(format, "<%");
    for (; *flags; flags++)
        if (random_below(4) == 0) *end++ = *flags;
    if (random_below(2)) end += sprintf(end, "%u", 1 + random_below(30));
    if (random_below(4)) end += sprintf(end, ".%.0u", random_below(random_below(30) ? 20 : 1100));
    sprintf(end, "%s%c>", modifier, letters[random_below(strlen(letters))]);
    return format;
}

static void check_conversions(void) {
    const char *narrow[] = {"hh", "h", ""}, *wide[] = {"l", "ll", "j", "z", "t"};
    uint64_t n = random_below(10) ? tricky_bits() : 0;
    const char *format = random_format("-+ #0", narrow[random_below(COUNT(narrow))], "diuoxXb");
    COMPARE(format, (int)n);
    format = random_format("-+ #0", wide[random_below(COUNT(wide))], "diuoxXb");
    COMPARE(format, n);

    double choices[] = {tricky_double(), tricky_float(), random_below(20000) / 16.0, pow(10, (int)random_below(30) - 10)};
    double x = choices[random_below(COUNT(choices))];
    format = random_format("-+ #0", random_below(2) ? "l" : "", "aAeEfF");
    COMPARE(format, x);
    // glibc drops the zeros of %#g when rounding carries into a new exponent; main checks that case.
    format = random_format(x == 0 || x == 1 || x == 0.125 ? "-+ #0" : "-+ 0", "", "gG");
    COMPARE(format, x);

    format = random_format("-", "", "s");
    const char *text = random_below(9) ? &"a string of some length"[random_below(24)] : NULL;
    COMPARE(format, text);
    int width = random_below(20) - 10, precision = random_below(20) - 10;
    COMPARE("%*.*d %*c %% %-20p", width, precision, (int)n, 3, 'x', (void *)n);
}

int main(void) {
    for (int round = 0; round < 100000; round++) check_conversions();
    COMPARE("%.1100f", 0x1.fffffffffffffp-1022);
    COMPARE("%#g %#.3g %#g", 1.5, 100.0, 1e-10);

    char text[400];
    int count;
    signed char small_count;
    CHECK(our_sprintf(text, "%#.2g%n!%hhn", 99.9, &count, &small_count) == 8 && !strcmp(text, "1.0e+02!"), "%s", text);
    CHECK(count == 7 && small_count == 8, "%d %d", count, small_count);
    CHECK(our_snprintf(NULL, 0, "%d", 1234) == 4, "measuring");

    CHECK(our_printf("%300d", 1) == 300, "a field longer than the buffer");
    our_fprintf(our_stderr, "%s", "a"), our_puts("b"), our_putchar('c'), our_fputs("d", our_stdout);
    our_fputc('e', our_stdout), our_fwrite("fghi", 2, 2, our_stdout);
    sprintf(text, "%300dab\ncdefghi", 1);
    CHECK(!strcmp(written, text), "%s", written);
}
