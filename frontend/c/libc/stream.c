// Writing to streams.
#include "stream.h"
#include <errno.h>
#include <string.h>

static FILE output = {.console = STANDARD_OUTPUT, .fd = STANDARD_OUTPUT, .flags = WRITES};
static FILE error = {.console = STANDARD_ERROR, .fd = STANDARD_ERROR, .flags = WRITES};
FILE *const stdout = &output, *const stderr = &error;

// The host first steps back over what was read ahead. No error of a write has a number that differs between platforms.
__attribute__((noinline)) bool __mdlc_write_file(FILE *stream, const void *data, size_t size) {
    long result = -EBADF;
    if (stream->flags & WRITES) {
        result = ask(ASK_WRITE, stream->fd, (long)data, size, unread_bytes(stream));
        stream->next = stream->end;
    }
    if (result >= 0) return true;
    errno = -result;
    stream->flags |= FAILED;
    return false;
}

static int write_byte(FILE *stream, unsigned char byte) { return send(stream, &byte, 1) ? byte : EOF; }

int putchar(int c) { return write_byte(&output, c); }

int fputc(int c, FILE *stream) { return write_byte(stream, c); }

int putc(int c, FILE *stream) { return write_byte(stream, c); }

int fputs(const char *text, FILE *stream) { return send(stream, text, strlen(text)) ? 1 : EOF; }

int puts(const char *text) {
    size_t length = strlen(text);
    if (__builtin_expect(!output.console, 0))
        return __mdlc_write_file(&output, text, length) && __mdlc_write_file(&output, "\n", 1) ? 1 : EOF;
    __mdlc_write(STANDARD_OUTPUT, text, length);
    __mdlc_write(STANDARD_OUTPUT, "\n", 1);
    return length + 1;
}

size_t fwrite(const void *data, size_t size, size_t count, FILE *stream) {
    return size && send(stream, data, size * count) ? count : 0;
}

// No output stays buffered between calls.
int fflush(FILE *stream) {
    (void)stream;
    return 0;
}
