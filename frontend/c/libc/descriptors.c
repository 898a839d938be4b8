// POSIX's routines for files. Nothing else in the library calls them, since programs often use these names otherwise.
#include "host.h"
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

enum { BLOCK_BYTES = 512, BEST_TRANSFER_BYTES = 4096 };

static int fail(int error) {
    errno = error;
    return -1;
}

__attribute__((noinline)) static int open_with(const char *path, int flags, mode_t mode) {
    int access = flags & O_ACCMODE;
    if (access == O_ACCMODE) return fail(EINVAL);
    int how = (access != O_WRONLY ? OPEN_READ : 0) | (access != O_RDONLY ? OPEN_WRITE : 0);
    how |= (flags & O_APPEND ? OPEN_APPEND : 0) | (flags & O_TRUNC ? OPEN_TRUNCATE : 0);
    how |= (flags & O_CREAT ? OPEN_CREATE : 0) | (flags & O_EXCL ? OPEN_EXCLUSIVE : 0);
    return __mdlc_ask(ASK_OPEN, (long)path, how, mode);
}

int open(const char *path, int flags, ...) {
    va_list arguments;
    va_start(arguments, flags);
    mode_t mode = flags & O_CREAT ? va_arg(arguments, mode_t) : 0;
    va_end(arguments);
    return open_with(path, flags, mode);
}

int creat(const char *path, mode_t mode) { return open_with(path, O_WRONLY | O_CREAT | O_TRUNC, mode); }

int close(int fd) { return close_descriptor(fd); }

ssize_t read(int fd, void *data, size_t size) { return read_descriptor(fd, data, size); }

ssize_t write(int fd, const void *data, size_t size) {
    if (fd != STANDARD_OUTPUT && fd != STANDARD_ERROR) return __mdlc_ask(ASK_WRITE, fd, (long)data, size);
    __mdlc_write(fd, data, size);
    return size;
}

off_t lseek(int fd, off_t offset, int whence) { return __mdlc_ask(ASK_SEEK, fd, offset, whence); }

// A run must not depend on where its output goes.
int isatty(int fd) {
    (void)fd;
    errno = ENOTTY;
    return 0;
}

// Of the file at `path`, or without one of `fd`.
__attribute__((noinline)) static int describe(const char *path, int fd, struct stat *out) {
    file_status status;
    if (__mdlc_ask(ASK_STATUS, (long)path, fd, (long)&status) < 0) return -1;
    if (status.size != (off_t)status.size) return fail(EOVERFLOW);
    *out = (struct stat){
        .st_dev = status.device, .st_ino = status.inode, .st_mode = status.mode, .st_nlink = status.links,
        .st_size = status.size, .st_atime = status.accessed, .st_mtime = status.modified, .st_ctime = status.modified,
        .st_blksize = BEST_TRANSFER_BYTES, .st_blocks = ((unsigned long)status.size + BLOCK_BYTES - 1) / BLOCK_BYTES,
    };
    return 0;
}

int stat(const char *path, struct stat *out) { return describe(path, -1, out); }

int fstat(int fd, struct stat *out) { return describe(NULL, fd, out); }

// The program counts as the owner of every file.
int access(const char *path, int wanted) {
    file_status status;
    if (__mdlc_ask(ASK_STATUS, (long)path, -1, (long)&status) < 0) return -1;
    return wanted & ~(status.mode >> 6 & (R_OK | W_OK | X_OK)) ? fail(EACCES) : 0;
}

int chmod(const char *path, mode_t mode) { return __mdlc_ask(ASK_SET_MODE, (long)path, -1, mode); }

int fchmod(int fd, mode_t mode) { return __mdlc_ask(ASK_SET_MODE, 0, fd, mode); }

int chown(const char *path, uid_t user, gid_t group) {
    (void)path, (void)user, (void)group;
    return fail(EPERM);
}

int fchown(int fd, uid_t user, gid_t group) {
    (void)fd, (void)user, (void)group;
    return fail(EPERM);
}

int utime(const char *path, const struct utimbuf *times) {
    if (!times) return __mdlc_ask(ASK_SET_TIMES, (long)path, 0, 0);
    long long seconds[] = {times->actime, times->modtime};
    return __mdlc_ask(ASK_SET_TIMES, (long)path, (long)seconds, 0);
}

int unlink(const char *path) { return __mdlc_ask(ASK_REMOVE_FILE, (long)path, 0, 0); }

int mkdir(const char *path, mode_t mode) { return __mdlc_ask(ASK_MAKE_FOLDER, (long)path, mode, 0); }

int rmdir(const char *path) { return __mdlc_ask(ASK_REMOVE_FOLDER, (long)path, 0, 0); }
