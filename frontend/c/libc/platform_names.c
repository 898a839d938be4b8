// The symbols of picolibc and glibc to which the headers refer, for programs that are linked with this library.
#define __MDLC_OWN_NAMES
#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <time.h>

void __assert_func(const char *file, int line, const char *function, const char *condition) {
    __assert_fail(condition, file, line, function);
}

#ifdef __MDLC_GLIBC

int __isoc99_vsscanf(const char *text, const char *format, va_list arguments) { return vsscanf(text, format, arguments); }

int __isoc99_sscanf(const char *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int result = vsscanf(text, format, arguments);
    va_end(arguments);
    return result;
}

int __isoc99_vfscanf(FILE *stream, const char *format, va_list arguments) { return vfscanf(stream, format, arguments); }

int __isoc99_vscanf(const char *format, va_list arguments) { return vscanf(format, arguments); }

int __isoc99_fscanf(FILE *stream, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int result = vfscanf(stream, format, arguments);
    va_end(arguments);
    return result;
}

int __isoc99_scanf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int result = vscanf(format, arguments);
    va_end(arguments);
    return result;
}

// glibc's `struct tm`.
typedef struct {
    struct tm standard;
    long offset;
    const char *zone;
} zoned_tm;

static zoned_tm *in_zone(const struct tm *parts, const char *zone) {
    static zoned_tm zoned;
    if (!parts) return NULL;
    zoned = (zoned_tm){*parts, 0, zone};
    return &zoned;
}

time_t __time64(time_t *now) { return time(now); }

zoned_tm *__gmtime64(const time_t *seconds) { return in_zone(gmtime(seconds), "GMT"); }

zoned_tm *__localtime64(const time_t *seconds) { return in_zone(localtime(seconds), "UTC"); }

char *__ctime64(const time_t *seconds) { return ctime(seconds); }

double __difftime64(time_t later, time_t earlier) { return difftime(later, earlier); }

time_t __mktime64(zoned_tm *parts) {
    parts->offset = 0;
    parts->zone = "UTC";
    return mktime(&parts->standard);
}

#endif
