#ifndef __MDLC_FCNTL_H
#define __MDLC_FCNTL_H

#include <sys/stat.h>

#define O_RDONLY 0
#define O_WRONLY 1
#define O_RDWR 2
#define O_ACCMODE 3
#define O_TRUNC 0x200

#if defined __MDLC_PICOLIBC
#define O_APPEND 0x400
#define O_CREAT 0x40
#define O_EXCL 0x800
#elif defined __MDLC_GLIBC
#define O_APPEND 0x8
#define O_CREAT 0x100
#define O_EXCL 0x400
#else
#define O_APPEND 0x400
#define O_CREAT 0x40
#define O_EXCL 0x80
#endif

__MDLC_BEGIN

int open(const char *, int, ...);
int creat(const char *, mode_t);

__MDLC_END

#endif
