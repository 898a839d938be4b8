// What picolibc asks of a board, on QEMU's Linux user mode. Its own start-up code needs machine mode.
#include <picolibc.h>
#include <picotls.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <sys/times.h>
#include <unistd.h>

enum { WRITE = 64, EXIT = 93 };

static void system_call(long number, long first, long second, long third) {
    register long call __asm__("a7") = number, a __asm__("a0") = first, b __asm__("a1") = second, c __asm__("a2") = third;
    __asm__ volatile("ecall" : "+r"(a) : "r"(call), "r"(b), "r"(c) : "memory");
}

static int put(char byte, FILE *stream) {
    system_call(WRITE, stream == stderr ? 2 : 1, (long)&byte, 1);
    return (unsigned char)byte;
}

static FILE output = FDEV_SETUP_STREAM(put, NULL, NULL, _FDEV_SETUP_WRITE);
static FILE error = FDEV_SETUP_STREAM(put, NULL, NULL, _FDEV_SETUP_WRITE);
FILE *const stdout = &output, *const stderr = &error;

void _exit(int status) {
    for (;;) system_call(EXIT, status, 0, 0);
}

pid_t getpid(void) { return 1; }

int kill(pid_t process, int signal) { _exit(128 + signal); }

int gettimeofday(struct timeval *restrict now, void *restrict zone) {
    *now = (struct timeval){.tv_sec = 1700000000};
    return 0;
}

clock_t times(struct tms *spent) {
    *spent = (struct tms){0};
    return 0;
}

void *sbrk(ptrdiff_t bytes) {
    static _Alignas(16) char heap[1 << 12];
    static size_t used;
    used += bytes;
    return used > sizeof heap ? (void *)-1 : heap + used - bytes;
}

int main(void);

// The thread's variables lie apart from their initial values, as under an operating system.
void start(void) {
    static _Alignas(16) char thread[256];
    extern char __bss_start[], __bss_end[];
    memset(__bss_start, 0, __bss_end - __bss_start);
    _set_tls(thread);
    exit(main());
}

__asm__(".text\n"
        ".globl _start\n"
        "_start:\n"
        ".option push\n"
        ".option norelax\n"
        "la gp, __global_pointer$\n"
        ".option pop\n"
        "call start");
