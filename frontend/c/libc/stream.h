// What the routines of stdio.h share.
//
// Only input is buffered. Output goes straight to the host, so none is lost at a fault, all streams stay in order, and
// a program that only prints needs neither a heap nor a handler at exit.
#pragma once
#include "host.h"
#include <stdbool.h>
#include <stdio.h>

struct __mdlc_file {
    int console; // The descriptor if `__mdlc_write` serves it, and otherwise 0.
    int fd;
    unsigned flags;
    // From `next` to `end` lie the bytes that were read ahead or pushed back. A stream that reads has a buffer.
    unsigned char *next, *end, *buffer;
};

enum {
    READS = OPEN_READ, WRITES = OPEN_WRITE, AT_END = 4, FAILED = 8, UNBUFFERED = 16,
    // What came from malloc.
    OWNS_ITSELF = 32, OWNS_BUFFER = 64,
};

// A buffer starts with room for `ungetc`. That of standard input is small, since it is not from the heap.
enum { PUSHBACK_BYTES = 4, INPUT_BUFFER_BYTES = 60, FILE_BUFFER_BYTES = 1020 };

static inline long unread_bytes(const FILE *stream) { return stream->end - stream->next; }

static inline void drop_unread(FILE *stream) {
    if (stream->buffer) stream->next = stream->end = stream->buffer + PUSHBACK_BYTES;
}

// This and `send` return whether they wrote all, and otherwise set errno and the stream's flag.
bool __mdlc_write_file(FILE *stream, const void *data, size_t size);

static inline bool send(FILE *stream, const void *data, size_t size) {
    if (__builtin_expect(!stream->console, 0)) return __mdlc_write_file(stream, data, size);
    __mdlc_write(stream->console, data, size);
    return true;
}

// Reads into an empty buffer. Returns whether that gave anything.
bool __mdlc_refill(FILE *stream);

// The next byte or EOF, which stays unread.
static inline int peek(FILE *stream) { return stream->next != stream->end || __mdlc_refill(stream) ? *stream->next : EOF; }
