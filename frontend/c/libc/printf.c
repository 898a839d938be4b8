#include "format.h"
#include "stream.h"
#include <stdio.h>

enum { BUFFER_BYTES = 128 };

int vfprintf(FILE *stream, const char *format, va_list arguments) {
    char buffer[BUFFER_BYTES];
    sink out = {.buffer = buffer, .capacity = sizeof buffer, .stream = stream};
    int result = __mdlc_format(&out, format, arguments);
    return send(stream, buffer, out.used) ? result : -1;
}

int vprintf(const char *format, va_list arguments) { return vfprintf(stdout, format, arguments); }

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
