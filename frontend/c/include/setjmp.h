#ifndef __MDLC_SETJMP_H
#define __MDLC_SETJMP_H

typedef long long jmp_buf[128];

/* mdlc generates this for each machine. With 0 it saves the preserved registers, and otherwise it restores them. */
__attribute__((__returns_twice__)) int __mdlc_context(jmp_buf, int);

#define setjmp(buffer) __mdlc_context(buffer, 0)
#define _setjmp setjmp
#define _longjmp longjmp

/* It is no library routine, since a platform's would expect that platform's buffer. */
__attribute__((__noreturn__, __noinline__, __unused__)) static void longjmp(jmp_buf __buffer, int __value) {
    __mdlc_context(__buffer, __value ? __value : 1);
    __builtin_unreachable();
}

#endif
