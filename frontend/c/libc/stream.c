#include "host.h"
#include <stdio.h>
#include <string.h>

static FILE output = {STANDARD_OUTPUT}, error = {STANDARD_ERROR};
FILE *const stdout = &output, *const stderr = &error;

static int write_byte(int fd, unsigned char byte) {
    __mdlc_write(fd, &byte, 1);
    return byte;
}

int putchar(int c) { return write_byte(STANDARD_OUTPUT, c); }

int fputc(int c, FILE *stream) { return write_byte(stream->fd, c); }

int putc(int c, FILE *stream) { return write_byte(stream->fd, c); }

int fputs(const char *text, FILE *stream) {
    __mdlc_write(stream->fd, text, strlen(text));
    return 1;
}

int puts(const char *text) {
    size_t length = strlen(text);
    __mdlc_write(STANDARD_OUTPUT, text, length);
    __mdlc_write(STANDARD_OUTPUT, "\n", 1);
    return length + 1;
}

size_t fwrite(const void *data, size_t size, size_t count, FILE *stream) {
    if (size == 0) return 0;
    __mdlc_write(stream->fd, data, size * count);
    return count;
}

// Nothing stays buffered between calls.
int fflush(FILE *stream) {
    (void)stream;
    return 0;
}
