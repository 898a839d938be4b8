#include <errno.h>
#include <string.h>

#define ERRORS(X) \
    X(0, "Success") \
    X(EPERM, "Operation not permitted") \
    X(ENOENT, "No such file or directory") \
    X(EINTR, "Interrupted system call") \
    X(EIO, "Input/output error") \
    X(ENXIO, "No such device or address") \
    X(E2BIG, "Argument list too long") \
    X(EBADF, "Bad file descriptor") \
    X(EAGAIN, "Resource temporarily unavailable") \
    X(ENOMEM, "Cannot allocate memory") \
    X(EACCES, "Permission denied") \
    X(EFAULT, "Bad address") \
    X(EBUSY, "Device or resource busy") \
    X(EEXIST, "File exists") \
    X(EXDEV, "Invalid cross-device link") \
    X(ENODEV, "No such device") \
    X(ENOTDIR, "Not a directory") \
    X(EISDIR, "Is a directory") \
    X(EINVAL, "Invalid argument") \
    X(EMFILE, "Too many open files") \
    X(ENOTTY, "Inappropriate ioctl for device") \
    X(EFBIG, "File too large") \
    X(ENOSPC, "No space left on device") \
    X(ESPIPE, "Illegal seek") \
    X(EROFS, "Read-only file system") \
    X(EPIPE, "Broken pipe") \
    X(EDOM, "Numerical argument out of domain") \
    X(ERANGE, "Numerical result out of range") \
    X(ENAMETOOLONG, "File name too long") \
    X(ENOSYS, "Function not implemented") \
    X(ENOTEMPTY, "Directory not empty") \
    X(ELOOP, "Too many levels of symbolic links") \
    X(EOVERFLOW, "Value too large for defined data type") \
    X(EILSEQ, "Invalid or incomplete multibyte or wide character") \
    X(ENOTSUP, "Operation not supported") \
    X(ETIMEDOUT, "Connection timed out")

// Every program that prints has these, for `%m`. So they lie end to end, with no table of pointers.
#define NUMBER(number, text) number,
#define TEXT(number, text) text "\0"
static const unsigned char numbers[] = {ERRORS(NUMBER)};
static const char texts[] = ERRORS(TEXT) "Unknown error";

char *strerror(int number) {
    const char *text = texts;
    for (size_t i = 0; i < sizeof numbers && numbers[i] != number; i++) text += strlen(text) + 1;
    return (char *)text;
}
