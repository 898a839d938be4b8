#ifndef __MDLC_ERRNO_H
#define __MDLC_ERRNO_H

#include <__mdlc_platform.h>

__MDLC_BEGIN

/* Both platforms have an errno for each thread. */
#if (defined __MDLC_PICOLIBC || defined __MDLC_GLIBC) && !defined __MDLC_OWN_NAMES
__attribute__((__const__)) int *__errno_location(void);
#define errno (*__errno_location())
#else
extern int errno;
#define errno errno
#endif

__MDLC_END

#define EPERM 1
#define ENOENT 2
#define EINTR 4
#define EIO 5
#define ENXIO 6
#define E2BIG 7
#define EBADF 9
#define EAGAIN 11
#define ENOMEM 12
#define EACCES 13
#define EFAULT 14
#define EBUSY 16
#define EEXIST 17
#define EXDEV 18
#define ENODEV 19
#define ENOTDIR 20
#define EISDIR 21
#define EINVAL 22
#define EMFILE 24
#define ENOTTY 25
#define EFBIG 27
#define ENOSPC 28
#define ESPIPE 29
#define EROFS 30
#define EPIPE 32
#define EDOM 33
#define ERANGE 34
#define EWOULDBLOCK EAGAIN

#if defined __MDLC_PICOLIBC
#define EOVERFLOW 139
#define EILSEQ 138
#define ENAMETOOLONG 91
#define ENOSYS 88
#define ENOTEMPTY 90
#define ELOOP 92
#define ENOTSUP 134
#define ETIMEDOUT 116
#elif defined __MDLC_GLIBC
#define EOVERFLOW 79
#define EILSEQ 88
#define ENAMETOOLONG 78
#define ENOSYS 89
#define ENOTEMPTY 93
#define ELOOP 90
#define ENOTSUP 122
#define ETIMEDOUT 145
#else
#define EOVERFLOW 75
#define EILSEQ 84
#define ENAMETOOLONG 36
#define ENOSYS 38
#define ENOTEMPTY 39
#define ELOOP 40
#define ENOTSUP 95
#define ETIMEDOUT 110
#endif

#endif
