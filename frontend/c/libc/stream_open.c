// Opening and closing streams, and the names of files.
#include "stream.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { NEW_FILE_MODE = 0666 };

// Gives 0 for what is no mode.
__attribute__((noinline)) static int read_mode(const char *mode) {
    int how;
    switch (*mode) {
    case 'r': how = OPEN_READ; break;
    case 'w': how = OPEN_WRITE | OPEN_CREATE | OPEN_TRUNCATE; break;
    case 'a': how = OPEN_WRITE | OPEN_CREATE | OPEN_APPEND; break;
    default: errno = EINVAL; return 0;
    }
    while (*++mode) {
        if (*mode == '+') how |= OPEN_READ | OPEN_WRITE;
        if (*mode == 'x' && how & OPEN_CREATE) how |= OPEN_EXCLUSIVE;
    }
    return how;
}

__attribute__((noinline)) static void discard(FILE *stream) {
    if (stream->flags & OWNS_BUFFER) free(stream->buffer);
    if (stream->flags & OWNS_ITSELF) free(stream);
    else *stream = (FILE){.fd = -1};
}

// Connects a stream to the file at `path`, or without one to `fd`. If that fails, the stream is discarded.
__attribute__((noinline)) static FILE *connect(FILE *stream, const char *path, int fd, const char *mode) {
    int how = read_mode(mode);
    if (how & OPEN_READ && !stream->buffer) {
        stream->buffer = malloc(PUSHBACK_BYTES + FILE_BUFFER_BYTES);
        stream->flags |= OWNS_BUFFER;
        if (!stream->buffer) how = 0;
    }
    if (how && path) fd = __mdlc_ask(ASK_OPEN, (long)path, how, NEW_FILE_MODE);
    if (!how || fd < 0) {
        discard(stream);
        return NULL;
    }
    if (how & OPEN_APPEND && !(how & OPEN_READ)) ask(ASK_SEEK, fd, 0, SEEK_END, 0);
    stream->fd = fd;
    stream->console = how & OPEN_WRITE && fd <= STANDARD_ERROR ? fd : 0;
    stream->flags = (stream->flags & (OWNS_ITSELF | OWNS_BUFFER)) | (how & (READS | WRITES));
    drop_unread(stream);
    return stream;
}

__attribute__((noinline)) static FILE *open_stream(const char *path, int fd, const char *mode) {
    FILE *stream = malloc(sizeof *stream);
    if (!stream) return NULL;
    *stream = (FILE){.flags = OWNS_ITSELF};
    return connect(stream, path, fd, mode);
}

FILE *fopen(const char *path, const char *mode) {
    if (path) return open_stream(path, -1, mode);
    errno = EFAULT;
    return NULL;
}

FILE *fdopen(int fd, const char *mode) {
    file_status status;
    bool is_standard = fd >= STANDARD_INPUT && fd <= STANDARD_ERROR;
    if (!is_standard && __mdlc_ask(ASK_STATUS, 0, fd, (long)&status) < 0) return NULL;
    return open_stream(NULL, fd, mode);
}

// Without a path the file stays as it is, so the new mode can only allow what the descriptor does.
FILE *freopen(const char *path, const char *mode, FILE *stream) {
    if (!path && read_mode(mode) & (READS | WRITES) & ~stream->flags) {
        fclose(stream);
        errno = EBADF;
        return NULL;
    }
    if (path) {
        close_descriptor(stream->fd);
        return connect(stream, path, -1, mode);
    }
    stream->flags &= ~(AT_END | FAILED);
    return stream;
}

int fclose(FILE *stream) {
    int result = close_descriptor(stream->fd);
    discard(stream);
    return result;
}

int remove(const char *path) {
    file_status status;
    bool is_folder = ask(ASK_STATUS, (long)path, 0, (long)&status, 0) == 0 && S_ISDIR(status.mode);
    return __mdlc_ask(is_folder ? ASK_REMOVE_FOLDER : ASK_REMOVE_FILE, (long)path, 0, 0);
}

int rename(const char *from, const char *to) { return __mdlc_ask(ASK_RENAME, (long)from, (long)to, 0); }

// Four characters of 5 bits, which is what the shortest L_tmpnam leaves, give more than TMP_MAX names.
__attribute__((noinline)) char *tmpnam(char *name) {
    static char own[L_tmpnam];
    static unsigned count;
    if (!name) name = own;
    char *end = stpcpy(name, SCRATCH_PREFIX);
    for (int shift = 15; shift >= 0; shift -= 5) *end++ = "0123456789abcdefghijklmnopqrstuv"[count >> shift & 31];
    *end = '\0';
    count++;
    return name;
}

FILE *tmpfile(void) {
    char name[L_tmpnam];
    FILE *stream = open_stream(tmpnam(name), -1, "w+x");
    if (stream) ask(ASK_REMOVE_FILE, (long)name, 0, 0, 0);
    return stream;
}
