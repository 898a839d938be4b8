#ifndef __MDLC_SETJMP_H
#define __MDLC_SETJMP_H

#include <__mdlc_platform.h>

__MDLC_BEGIN

typedef long long jmp_buf[128];

/* mdlc generates this for each machine. With 0 it saves the preserved registers, and otherwise it restores them. */
__attribute__((__returns_twice__)) int __mdlc_context(jmp_buf, int);

/* Another compiler's code may fill a buffer or jump to it. That links the platform's routines, which then serve all. */
#if defined __MDLC_PICOLIBC
__attribute__((__weak__, __returns_twice__)) int __mdlc_platform_setjmp(jmp_buf) __asm__("setjmp");
__attribute__((__weak__)) void __mdlc_platform_longjmp(jmp_buf, int) __asm__("longjmp");
#define __MDLC_PLATFORM_LONGJMP __mdlc_platform_longjmp
#elif defined __MDLC_GLIBC
__attribute__((__weak__, __returns_twice__)) int __mdlc_platform_setjmp(jmp_buf) __asm__("_setjmp");
__attribute__((__weak__)) void __mdlc_platform_longjmp(jmp_buf, int) __asm__("longjmp");
/* A static glibc may have this alone. */
__attribute__((__weak__)) void __mdlc_inner_longjmp(jmp_buf, int) __asm__("__longjmp");
#define __MDLC_PLATFORM_LONGJMP (__mdlc_platform_longjmp ? __mdlc_platform_longjmp : __mdlc_inner_longjmp)
#endif

#ifdef __MDLC_PLATFORM_LONGJMP
#define __MDLC_PLATFORM_JUMPS (__mdlc_platform_setjmp && __MDLC_PLATFORM_LONGJMP)
#define setjmp(buffer) (__MDLC_PLATFORM_JUMPS ? __mdlc_platform_setjmp(buffer) : __mdlc_context(buffer, 0))
#else
#define setjmp(buffer) __mdlc_context(buffer, 0)
#endif

#define _setjmp setjmp
#define _longjmp longjmp

static void longjmp(jmp_buf, int) __asm__("__mdlc_longjmp");

__attribute__((__noreturn__, __noinline__, __unused__)) static void longjmp(jmp_buf __buffer, int __value) {
    __value = __value ? __value : 1;
#ifdef __MDLC_PLATFORM_JUMPS
    if (__MDLC_PLATFORM_JUMPS) __MDLC_PLATFORM_LONGJMP(__buffer, __value);
#endif
    __mdlc_context(__buffer, __value);
    __builtin_unreachable();
}

__MDLC_END

#endif
