#include "format.h"
#include "host.h"
#include <stdio.h>

enum { BUFFER_BYTES = 128 };

static int print_to(int fd, const char *format, va_list arguments) {
    char buffer[BUFFER_BYTES];
    sink out = {.buffer = buffer, .capacity = sizeof buffer, .fd = fd};
    int result = __mdlc_format(&out, format, arguments);
    __mdlc_write(fd, buffer, out.used);
    return result;
}

int vprintf(const char *format, va_list arguments) { return print_to(STANDARD_OUTPUT, format, arguments); }

int vfprintf(FILE *stream, const char *format, va_list arguments) { return print_to(stream->fd, format, arguments); }

int printf(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int result = vprintf(format, arguments);
    va_end(arguments);
    return result;
}

int fprintf(FILE *stream, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int result = vfprintf(stream, format, arguments);
    va_end(arguments);
    return result;
}
