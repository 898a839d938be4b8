// The platform under QEMU's Linux user mode: an entry point, and what frontend/c/libc/host.h asks for.
#include <stdlib.h>
#include <string.h>

int main(void);

#if defined(__hexagon__)
enum { WRITE = 64, EXIT = 93 };
#define REGISTERS(f) f("r6", "r0", "r1", "r2")
#define TRAP "trap0(#1)" : "+r"(a) : "r"(call), "r"(b), "r"(c) : "memory"
#elif defined(__mips__)
enum { WRITE = 4004, EXIT = 4001 };
#define REGISTERS(f) f("$2", "$4", "$5", "$6")
#define TRAP "syscall" : "+r"(call) : "r"(a), "r"(b), "r"(c) : "$7", "memory"
#else
enum { WRITE = 64, EXIT = 93 };
#define REGISTERS(f) f("a7", "a0", "a1", "a2")
#define TRAP "ecall" : "+r"(a) : "r"(call), "r"(b), "r"(c) : "memory"
#endif

#define BIND(n, x, y, z) \
    register long call __asm__(n) = number, a __asm__(x) = first, b __asm__(y) = second, c __asm__(z) = third

static void system_call(long number, long first, long second, long third) {
    REGISTERS(BIND);
    __asm__ volatile(TRAP);
}

void __mdlc_write(int fd, const void *data, unsigned size) { system_call(WRITE, fd, (long)data, size); }

// As on hardware, no request is answered.
void __mdlc_request(void *request) {}

_Noreturn void __mdlc_exit(int status) {
    for (;;) system_call(EXIT, status, 0, 0);
}

_Noreturn void __mdlc_abort(void) { __mdlc_exit(134); }

#if defined(__riscv)
// As in picolibc, which is what the description expects.
_Thread_local int errno;
int *__errno_location(void) { return &errno; }
void _set_tls(void *variables) { __asm__ volatile("mv tp, %0" : : "r"(variables)); }
#endif

_Noreturn void run(void) {
#if defined(__riscv)
    static int variables[4];
    _set_tls(variables);
#endif
    exit(main());
}

#if defined(__hexagon__)
// clang calls this for large structs.
void __hexagon_memcpy_likely_aligned_min32bytes_mult8bytes(void *to, const void *from, size_t size) {
    memcpy(to, from, size);
}

// QEMU counts packets in c20, which the assembler does not know for V5.
static unsigned packets(void) {
    register unsigned count __asm__("r0");
    __asm__ volatile(".word 0x6a14c000" : "=r"(count) : : "memory");
    return count;
}

// Another entry point, which writes in hexadecimal what `main` returned and how many packets that took.
_Noreturn void count(void) {
    unsigned before = packets(), result = main(), taken = packets() - before;
    char text[16];
    for (int at = 0; at < 16; at++) text[at] = "0123456789abcdef"[(at < 8 ? result : taken) >> (28 - at % 8 * 4) & 15];
    __mdlc_write(1, text, sizeof text);
    __mdlc_exit(0);
}
#endif

__asm__(".pushsection .bss\n"
        ".balign 16\n"
        ".globl __mdlc_heap_start, __mdlc_heap_end\n"
        "__mdlc_heap_start: .zero 32 << 20\n"
        "__mdlc_heap_end:\n"
        ".popsection");
