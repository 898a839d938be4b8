/* An object that mdlc compiles may be linked with a platform's library in place of mdlc's own. So each header follows
   the layouts, numbers and symbols of picolibc on RISC-V, and those of glibc on MIPS. */
#ifndef __MDLC_PLATFORM_H
#define __MDLC_PLATFORM_H

#if defined __riscv
#define __MDLC_PICOLIBC
#elif defined __mips__
#define __MDLC_GLIBC
#endif

#ifdef __cplusplus
#define __MDLC_BEGIN extern "C" {
#define __MDLC_END }
#else
#define __MDLC_BEGIN
#define __MDLC_END
#endif

/* Whether the headers of standard C may also declare names from POSIX. */
#if !defined __STRICT_ANSI__ || defined _POSIX_C_SOURCE || defined _POSIX_SOURCE || defined _XOPEN_SOURCE || \
    defined _DEFAULT_SOURCE || defined _GNU_SOURCE
#define __MDLC_POSIX
#endif

/* Gives a function another symbol. The files of the library that define the standard name opt out. */
#ifdef __MDLC_OWN_NAMES
#define __MDLC_SYMBOL(name)
#else
#define __MDLC_SYMBOL(name) __asm__(#name)
#endif

#endif
