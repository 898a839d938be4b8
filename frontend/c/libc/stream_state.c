// A stream's position, flags and buffering.
#include "stream.h"
#include <errno.h>

int feof(FILE *stream) { return (stream->flags & AT_END) != 0; }

int ferror(FILE *stream) { return (stream->flags & FAILED) != 0; }

void clearerr(FILE *stream) { stream->flags &= ~(AT_END | FAILED); }

int fileno(FILE *stream) { return stream->fd; }

// The caller's buffer is not used, as C allows.
int setvbuf(FILE *stream, char *buffer, int mode, size_t size) {
    (void)buffer, (void)size;
    if (mode != _IOFBF && mode != _IOLBF && mode != _IONBF) return EOF;
    stream->flags = mode == _IONBF ? stream->flags | UNBUFFERED : stream->flags & ~UNBUFFERED;
    return 0;
}

void setbuf(FILE *stream, char *buffer) { setvbuf(stream, buffer, buffer ? _IOFBF : _IONBF, BUFSIZ); }

__attribute__((noinline)) int fseek(FILE *stream, long offset, int whence) {
    if (whence == SEEK_CUR && __builtin_sub_overflow(offset, unread_bytes(stream), &offset)) {
        errno = EINVAL;
        return -1;
    }
    if (__mdlc_ask(ASK_SEEK, stream->fd, offset, whence) < 0) return -1;
    drop_unread(stream);
    stream->flags &= ~AT_END;
    return 0;
}

long ftell(FILE *stream) {
    long position = __mdlc_ask(ASK_SEEK, stream->fd, 0, SEEK_CUR);
    return position < 0 ? -1 : position - unread_bytes(stream);
}

int fseeko(FILE *stream, long offset, int whence) { return fseek(stream, offset, whence); }

long ftello(FILE *stream) { return ftell(stream); }

void rewind(FILE *stream) {
    fseek(stream, 0, SEEK_SET);
    clearerr(stream);
}

// The platforms' types differ, and each has room for a `long`.
int fgetpos(FILE *stream, fpos_t *position) {
    long offset = ftell(stream);
    if (offset < 0) return -1;
    __builtin_memset(position, 0, sizeof *position);
    __builtin_memcpy(position, &offset, sizeof offset);
    return 0;
}

int fsetpos(FILE *stream, const fpos_t *position) {
    long offset;
    __builtin_memcpy(&offset, position, sizeof offset);
    return fseek(stream, offset, SEEK_SET);
}
