#ifndef __MDLC_SYS_TYPES_H
#define __MDLC_SYS_TYPES_H

#include <__mdlc_time.h>
#include <stddef.h>

typedef __PTRDIFF_TYPE__ ssize_t;
/* It has 32 bits whatever _FILE_OFFSET_BITS says, and so do the routines that these headers name. */
typedef long off_t;
typedef long blksize_t, blkcnt_t;
typedef int pid_t;
typedef unsigned mode_t;

#ifdef __MDLC_PICOLIBC
typedef short dev_t;
typedef unsigned short ino_t, nlink_t, uid_t, gid_t;
#else
typedef unsigned long long dev_t;
typedef unsigned long ino_t;
typedef unsigned nlink_t, uid_t, gid_t;
#endif

/* The times of files, which _TIME_BITS does not change either. */
#ifdef __MDLC_GLIBC
typedef long __mdlc_file_time_t;
#else
typedef long long __mdlc_file_time_t;
#endif

#endif
