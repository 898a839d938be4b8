#ifndef __MDLC_ERRNO_H
#define __MDLC_ERRNO_H

#include <__mdlc_platform.h>

/* Both platforms have an errno for each thread. */
#if (defined __MDLC_PICOLIBC || defined __MDLC_GLIBC) && !defined __MDLC_OWN_NAMES
__attribute__((__const__)) int *__errno_location(void);
#define errno (*__errno_location())
#else
extern int errno;
#define errno errno
#endif

#define ENOMEM 12
#define EINVAL 22
#define EDOM 33
#define ERANGE 34

#if defined __MDLC_PICOLIBC
#define EOVERFLOW 139
#define EILSEQ 138
#elif defined __MDLC_GLIBC
#define EOVERFLOW 79
#define EILSEQ 88
#else
#define EOVERFLOW 75
#define EILSEQ 84
#endif

#endif
