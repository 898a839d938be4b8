// Reading from streams.
#include "stream.h"
#include <errno.h>
#include <string.h>

static unsigned char input_buffer[PUSHBACK_BYTES + INPUT_BUFFER_BYTES];
static FILE input = {
    .fd = STANDARD_INPUT, .flags = READS,
    .next = input_buffer + PUSHBACK_BYTES, .end = input_buffer + PUSHBACK_BYTES, .buffer = input_buffer,
};
FILE *const stdin = &input;

static size_t capacity(const FILE *stream) {
    return stream->flags & UNBUFFERED ? 1 : stream->flags & OWNS_BUFFER ? FILE_BUFFER_BYTES : INPUT_BUFFER_BYTES;
}

// Gives 0 at the end and after an error, and sets the flag for that.
__attribute__((noinline)) static size_t receive(FILE *stream, void *data, size_t size) {
    if (stream->flags & AT_END) return 0;
    long count = -1;
    if (stream->flags & READS) count = read_descriptor(stream->fd, data, size);
    else errno = EBADF;
    if (count > 0) return count;
    stream->flags |= count ? FAILED : AT_END;
    return 0;
}

__attribute__((noinline)) bool __mdlc_refill(FILE *stream) {
    drop_unread(stream);
    size_t count = receive(stream, stream->next, capacity(stream));
    if (count) stream->end += count;
    return count;
}

static int read_byte(FILE *stream) { return peek(stream) == EOF ? EOF : *stream->next++; }

int getchar(void) { return read_byte(&input); }

int fgetc(FILE *stream) { return read_byte(stream); }

int getc(FILE *stream) { return read_byte(stream); }

int ungetc(int c, FILE *stream) {
    if (c == EOF || !(stream->flags & READS) || stream->next == stream->buffer) return EOF;
    stream->flags &= ~AT_END;
    return *--stream->next = c;
}

char *fgets(char *line, int size, FILE *stream) {
    if (size <= 0) return NULL;
    char *end = line;
    for (int c = 0; c != '\n' && end < line + size - 1; *end++ = c) {
        c = read_byte(stream);
        if (c != EOF) continue;
        if (end == line || !(stream->flags & AT_END)) return NULL;
        break;
    }
    *end = '\0';
    return line;
}

size_t fread(void *data, size_t size, size_t count, FILE *stream) {
    size_t wanted = size * count;
    size_t done = 0;
    while (done < wanted) {
        size_t part = wanted - done;
        if (stream->next == stream->end && part >= capacity(stream)) {
            part = receive(stream, (char *)data + done, part);
            if (!part) break;
        } else {
            if (peek(stream) == EOF) break;
            if (part > (size_t)unread_bytes(stream)) part = unread_bytes(stream);
            memcpy((char *)data + done, stream->next, part);
            stream->next += part;
        }
        done += part;
    }
    if (!size) return 0;
    return done == wanted ? count : done / size;
}
