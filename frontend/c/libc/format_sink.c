#include "format.h"
#include "stream.h"
#include <errno.h>

// Not inlined: every program that prints pays to compile each copy.
__attribute__((noinline)) void __mdlc_put(sink *out, const char *text, size_t length) {
    size_t used = out->used, capacity = out->capacity;
    char *buffer = out->buffer;
    out->total += length;
    while (length--) {
        if (used == capacity) {
            if (!out->stream) break;
            if (!send(out->stream, buffer, used)) out->error = errno;
            used = 0;
        }
        buffer[used++] = *text++;
    }
    out->used = used;
}

__attribute__((noinline)) void __mdlc_repeat(sink *out, char c, int count) {
    for (; count > 0; count--) __mdlc_put(out, &c, 1);
}

int __mdlc_open_field(sink *out, const conversion *spec, const char *prefix, int prefix_length, int body_length) {
    int padding = spec->width - prefix_length - body_length;
    unsigned style = spec->flags & (LEFT | ZEROS);
    if (style == 0) __mdlc_repeat(out, ' ', padding);
    __mdlc_put(out, prefix, prefix_length);
    if (style == ZEROS) __mdlc_repeat(out, '0', padding);
    return style & LEFT ? padding : 0;
}
