/* An object that mdlc compiles may be linked with a platform's library in place of mdlc's own. So each header follows
   the layouts, numbers and symbols of picolibc on RISC-V, and those of glibc on MIPS. */
#ifndef __MDLC_PLATFORM_H
#define __MDLC_PLATFORM_H

#if defined __riscv
#define __MDLC_PICOLIBC
#elif defined __mips__
#define __MDLC_GLIBC
#endif

/* Gives a function another symbol. The files of the library that define the standard name opt out. */
#ifdef __MDLC_OWN_NAMES
#define __MDLC_SYMBOL(name)
#else
#define __MDLC_SYMBOL(name) __asm__(#name)
#endif

#endif
