// Formatted output against glibc's.
#include "check.h"
#include <errno.h>
#include <locale.h>
#include <math.h>
#include <wchar.h>

#pragma clang diagnostic ignored "-Wformat"

OURS(snprintf); OURS(sprintf); OURS(printf); OURS(fprintf); OURS(puts); OURS(putchar); OURS(fputs); OURS(fputc); OURS(fwrite);
extern FILE *const our_stdout, *const our_stderr;
extern int our_errno;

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
    const char *narrow[] = {"hh", "h", ""}, *wide[] = {"l", "ll", "j", "z", "t", "q", "L", "Z"};
    uint64_t n = random_below(10) ? tricky_bits() : 0;
    const char *format = random_format("-+ #0'", narrow[random_below(COUNT(narrow))], "diuoxXb");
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
    format = random_format("-", "l", "s");
    const wchar_t *wide_text = random_below(9) ? &L"caf\xe9, \x20ac and \x1f600!"[random_below(14)] : NULL;
    COMPARE(format, wide_text);
    COMPARE("%-4lc|%3C|%S|%lc|", L'\x20ac', L'a', wide_text, 0);
    int width = random_below(20) - 10, precision = random_below(20) - 10;
    COMPARE("%*.*d %*c %% %-20p", width, precision, (int)n, 3, 'x', (void *)n);
}

// Each argument is used at least once, in any order.
static void check_positions(void) {
    const char *directives[] = {"%1$d", "%2$.3f", "%3$s", "%4$llx", "%5$c", "%6$g", "%3$*1$s", "%2$*7$.*1$e", "%7$+i"};
    char format[200] = "";
    for (size_t i = COUNT(directives); i > 0; i--) {
        size_t chosen = random_below(i);
        strcat(strcat(format, directives[chosen]), random_below(4) ? " " : "%%");
        directives[chosen] = directives[i - 1];
    }
    int small = random_below(9), width = random_below(40) - 20;
    double real = tricky_double();
    uint64_t bits = tricky_bits();
    COMPARE(format, small, real, "text", bits, 'c', 0.25, width);
}

#define EXPECT(result, expected, ...)                                                     \
    do {                                                                                  \
        char text[80];                                                                    \
        int length = our_snprintf(text, sizeof text, __VA_ARGS__);                        \
        CHECK(length == (result) && !strcmp(text, expected), "%d, `%s`", length, text);   \
    } while (0)

// Nothing after a directive is lost, whether or not that makes sense.
static void check_the_unusual(void) {
    // The library is built with a `long double` of 64 bits, as it has on Hexagon and MIPS.
    EXPECT(11, "1.5 2e+00 7", "%.1Lf %.0Le %d", 1.5, 2.0, 7);
    EXPECT(16, "ff -1 4294967296", "%w8x %w16d %wf64u", 0x1ff, 0xffff, 1ull << 32);
    COMPARE("%y %d %-5.2k %s", 1, "end");
    our_errno = errno = ERANGE;
    COMPARE("%m|%.3m|%d", 1);
    EXPECT(-1, "1 %", "%d %", 1);
    CHECK(our_errno == EINVAL, "%d", our_errno);
    EXPECT(-1, "%99999999999d 2", "%99999999999d %d", 1, 2);
    CHECK(our_errno == EOVERFLOW, "%d", our_errno);
    EXPECT(-1, "a\xef\xbf\xbdz 2", "%ls %d", L"a\xd800z", 2);
    CHECK(our_errno == EILSEQ, "%d", our_errno);
}

int main(void) {
    CHECK(setlocale(LC_CTYPE, "C.UTF-8"), "no locale");
    for (int round = 0; round < 100000; round++) check_conversions();
    for (int round = 0; round < 5000; round++) check_positions();
    check_the_unusual();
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
