#include "format.h"
#include <stdio.h>

int vsnprintf(char *buffer, size_t size, const char *format, va_list arguments) {
    sink out = {.buffer = buffer, .capacity = size ? size - 1 : 0};
    int result = __mdlc_format(&out, format, arguments);
    if (size) buffer[out.used] = '\0';
    return result;
}

int vsprintf(char *buffer, const char *format, va_list arguments) { return vsnprintf(buffer, SIZE_MAX, format, arguments); }

int sprintf(char *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int result = vsprintf(buffer, format, arguments);
    va_end(arguments);
    return result;
}

int snprintf(char *buffer, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int result = vsnprintf(buffer, size, format, arguments);
    va_end(arguments);
    return result;
}
