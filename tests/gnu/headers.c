// Prints what the headers say of each type and constant, and what the library then does. It must not matter whether
// gcc compiles this with the platform's headers, or mdlc with its own.
#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define SHOW(value) printf("%s = %lld\n", #value, (long long)(value))
#define SHOW_SIZE(type) printf("%s has %zu bytes, aligned to %zu\n", #type, sizeof(type), _Alignof(type))
#define SHOW_INTEGER(type) SHOW_SIZE(type), SHOW((type)-1 < 0)
#define SHOW_FAST(bits)                                                                                  \
    SHOW_INTEGER(int_fast##bits##_t), SHOW_INTEGER(uint_fast##bits##_t), SHOW(INT_FAST##bits##_MIN),     \
        printf("%" PRIdFAST##bits " %" PRIxFAST##bits "\n", INT_FAST##bits##_MAX, UINT_FAST##bits##_MAX)

static void types(void) {
    SHOW_INTEGER(char), SHOW_INTEGER(size_t), SHOW_INTEGER(ptrdiff_t), SHOW_INTEGER(wchar_t), SHOW_INTEGER(intmax_t);
    SHOW_INTEGER(time_t), SHOW_INTEGER(clock_t), SHOW_INTEGER(intptr_t);
    SHOW_FAST(8), SHOW_FAST(16), SHOW_FAST(32), SHOW_FAST(64);
    SHOW_SIZE(struct tm), SHOW_SIZE(float_t), SHOW_SIZE(double_t), SHOW_SIZE(max_align_t);
    SHOW_SIZE(div_t), SHOW_SIZE(ldiv_t), SHOW_SIZE(lldiv_t), SHOW_SIZE(imaxdiv_t);
    SHOW(offsetof(struct tm, tm_year)), SHOW(offsetof(struct tm, tm_isdst)), SHOW(offsetof(lldiv_t, rem));
}

static void constants(void) {
    SHOW(ENOMEM), SHOW(EINVAL), SHOW(EDOM), SHOW(ERANGE), SHOW(EOVERFLOW), SHOW(EILSEQ);
    SHOW(EOF), SHOW(BUFSIZ), SHOW(RAND_MAX), SHOW(EXIT_SUCCESS), SHOW(EXIT_FAILURE), SHOW(CLOCKS_PER_SEC);
    SHOW(FP_NAN), SHOW(FP_INFINITE), SHOW(FP_ZERO), SHOW(FP_SUBNORMAL), SHOW(FP_NORMAL);
    SHOW(MATH_ERRNO), SHOW(MATH_ERREXCEPT);
}

static void show_date(const struct tm *date) {
    printf("%d-%d-%d %d:%d:%d, day %d\n", date->tm_year, date->tm_mon, date->tm_mday, date->tm_hour, date->tm_min,
           date->tm_sec, date->tm_wday);
}

static void calendar(void) {
    struct { time_t now; int guard; } guarded = {.guard = 7};
    time_t now = time(&guarded.now);
    SHOW(now == guarded.now && now > 1600000000 && now / 1000 < 8000000), SHOW(guarded.guard);
    time_t moments[] = {951782400, -86401, 7};
    show_date(gmtime(&moments[0]));
    show_date(localtime(&moments[1]));
    SHOW(difftime(moments[0], moments[1]));
    struct tm date = {.tm_year = 100, .tm_mon = 13, .tm_mday = 31};
    SHOW(mktime(&date));
    show_date(&date);
    // Too late for a `time_t` of 32 bits.
    date.tm_year = 200;
    SHOW(mktime(&date));
}

static int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

static void routines(void) {
    errno = 0;
    SHOW(strtol("99999999999", NULL, 10)), SHOW(errno == ERANGE);
    errno = EDOM;
    SHOW(strtol("1", NULL, 10)), SHOW(errno == EDOM);
    printf("strerror: %s; %s\n", strerror(EOVERFLOW), strerror(EILSEQ));
    fputs("to standard output\n", stdout), putc('!', stdout), fwrite("\n", 1, 1, stdout);
    volatile int letter = 'q', dividend = -17;
    SHOW(isalpha(letter) != 0), SHOW(isdigit(letter) != 0), SHOW(toupper(letter));
    SHOW(div(dividend, 5).rem), SHOW(ldiv(dividend, 5).quot), SHOW(lldiv(dividend, 5).rem), SHOW(imaxdiv(dividend, 5).quot);
    int numbers[] = {3, 1, 2};
    qsort(numbers, 3, sizeof *numbers, compare);
    SHOW(numbers[0]), SHOW(rand());
    volatile double half = 0.5;
    printf("%.6f %.6f %f %f\n", pow(half, half), (double)sinf(half), (double)NAN, HUGE_VAL);
    SHOW(fpclassify(log(half - 1))), SHOW(fpclassify(sin(NAN * half)));
    float scanned = 0;
    SHOW(sscanf("1.5s", "%as", &scanned)), SHOW(2 * scanned);
    assert(letter == 'q');
}

int main(void) {
    types();
    constants();
    calendar();
    routines();
    return 0;
}
