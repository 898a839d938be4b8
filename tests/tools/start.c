// The platform under QEMU's Linux user mode: an entry point, and what frontend/c/libc/host.h asks for.
#include <stdlib.h>

enum { WRITE = 64, EXIT = 93 };

int main(void);

static void system_call(long number, long first, long second, long third) {
    register long a7 __asm__("a7") = number, a0 __asm__("a0") = first, a1 __asm__("a1") = second,
                     a2 __asm__("a2") = third;
    __asm__ volatile("ecall" : "+r"(a0) : "r"(a7), "r"(a1), "r"(a2) : "memory");
}

void __mdlc_write(int fd, const void *data, unsigned size) { system_call(WRITE, fd, (long)data, size); }

_Noreturn void __mdlc_exit(int status) {
    for (;;) system_call(EXIT, status, 0, 0);
}

_Noreturn void __mdlc_abort(void) { __mdlc_exit(134); }

_Noreturn void _start(void) { exit(main()); }

__asm__(".pushsection .bss\n"
        ".balign 16\n"
        ".globl __mdlc_heap_start, __mdlc_heap_end\n"
        "__mdlc_heap_start: .zero 32 << 20\n"
        "__mdlc_heap_end:\n"
        ".popsection");
