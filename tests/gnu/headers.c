// Prints what the headers say of each type and constant, and what the library then does. It must not matter whether
// gcc compiles this with the platform's headers, or mdlc with its own.
#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <locale.h>
#include <math.h>
#include <signal.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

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

static void files_and_signals(void) {
    SHOW(EPERM), SHOW(ENOENT), SHOW(EINTR), SHOW(EIO), SHOW(ENXIO), SHOW(E2BIG), SHOW(EBADF), SHOW(EAGAIN), SHOW(EACCES);
    SHOW(EFAULT), SHOW(EBUSY), SHOW(EEXIST), SHOW(EXDEV), SHOW(ENODEV), SHOW(ENOTDIR), SHOW(EISDIR), SHOW(EMFILE);
    SHOW(ENOTTY), SHOW(EFBIG), SHOW(ENOSPC), SHOW(ESPIPE), SHOW(EROFS), SHOW(EPIPE), SHOW(ENAMETOOLONG), SHOW(ENOSYS);
    SHOW(ENOTEMPTY), SHOW(ELOOP), SHOW(ENOTSUP), SHOW(ETIMEDOUT);
    SHOW(SEEK_SET), SHOW(SEEK_CUR), SHOW(SEEK_END), SHOW(_IOFBF), SHOW(_IOLBF), SHOW(_IONBF), SHOW(L_tmpnam), SHOW(TMP_MAX);
    SHOW(O_RDONLY), SHOW(O_WRONLY), SHOW(O_RDWR), SHOW(O_CREAT), SHOW(O_EXCL), SHOW(O_TRUNC), SHOW(O_APPEND);
    SHOW(S_IFMT), SHOW(S_IFREG), SHOW(S_IFDIR), SHOW(S_IFCHR), SHOW(S_IRWXU), SHOW(S_IWGRP), SHOW(R_OK), SHOW(W_OK);
    SHOW(SIGHUP), SHOW(SIGINT), SHOW(SIGQUIT), SHOW(SIGILL), SHOW(SIGTRAP), SHOW(SIGABRT), SHOW(SIGFPE), SHOW(SIGKILL);
    SHOW(SIGSEGV), SHOW(SIGPIPE), SHOW(SIGALRM), SHOW(SIGTERM), SHOW((long)SIG_IGN), SHOW((long)SIG_ERR);
    SHOW(LC_ALL), SHOW(LC_COLLATE), SHOW(LC_CTYPE), SHOW(LC_MONETARY), SHOW(LC_NUMERIC), SHOW(LC_TIME), SHOW(LC_MESSAGES);
    SHOW(FP_ILOGB0), SHOW(FP_ILOGBNAN), SHOW_SIZE(struct lconv), SHOW(offsetof(struct lconv, int_n_sign_posn));
    SHOW_INTEGER(ssize_t), SHOW_INTEGER(mode_t), SHOW_INTEGER(dev_t), SHOW_INTEGER(uid_t), SHOW_INTEGER(nlink_t);
// mdlc's headers keep to the routines for 32 bits.
#ifndef _FILE_OFFSET_BITS
    SHOW_INTEGER(off_t), SHOW_INTEGER(ino_t), SHOW_SIZE(fpos_t), SHOW_SIZE(struct stat);
    SHOW(offsetof(struct stat, st_mode)), SHOW(offsetof(struct stat, st_gid)), SHOW(offsetof(struct stat, st_size));
    SHOW(offsetof(struct stat, st_mtime)), SHOW(offsetof(struct stat, st_blocks));
#endif
    SHOW(feof(stdout)), SHOW(ferror(stdout));
    volatile double numbers[] = {0.75, -0x1p-1070, 0};
    SHOW(ilogb(numbers[0])), SHOW(ilogb(numbers[1])), SHOW(ilogbf(numbers[2])), SHOW(logb(numbers[1]));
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
    files_and_signals();
    calendar();
    routines();
    return 0;
}
