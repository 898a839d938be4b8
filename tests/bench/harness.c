/* Starts a program under QEMU's Linux user mode, and reports two words on standard output: what `main` returned,
   and on Hexagon the packets that it took. */
#include <stddef.h>

int main(void);

enum { SYS_WRITE = 64, SYS_EXIT = 93 };

#ifdef __hexagon__

#define NUMBER "r6"
#define ARGUMENT(n) "r" #n
#define TRAP "trap0(#1)"

/* QEMU counts packets in the control register c20, for which the assembler has no name. */
static unsigned packets_so_far(void) {
    register unsigned count __asm__("r0");
    __asm__ volatile(".word 0x6a14c000" : "=r"(count) : : "memory");
    return count;
}

/* Hexagon's ABI has its own names for the support routines. */
#define RENAME(type, name) \
    type __##name(type, type); \
    type __hexagon_##name(type a, type b) { return __##name(a, b); }
RENAME(int, divsi3)
RENAME(int, modsi3)
RENAME(unsigned, udivsi3)
RENAME(unsigned, umodsi3)
RENAME(long long, divdi3)
RENAME(long long, moddi3)
RENAME(unsigned long long, udivdi3)
RENAME(unsigned long long, umoddi3)

/* clang expands this division inline when it optimises. */
float __hexagon_divsf3(float a, float b) { return a / b; }

void *memcpy(void *, const void *, size_t);
void __hexagon_memcpy_likely_aligned_min32bytes_mult8bytes(void *to, const void *from, size_t size) {
    memcpy(to, from, size);
}

/* The ABI's routines that keep r16 and up below the frame pointer, which clang calls at -Os. */
#define RUNG(name, move, odd, even, below) ".globl " name(odd) "; " name(odd) ": " move("r" #odd ":" #even, #below) "\n"
#define LADDER(name, move, end) \
    __asm__(".text\n" RUNG(name, move, 27, 26, 48) RUNG(name, move, 25, 24, 40) RUNG(name, move, 23, 22, 32) \
            RUNG(name, move, 21, 20, 24) RUNG(name, move, 19, 18, 16) RUNG(name, move, 17, 16, 8) end "\n")
#define STORE(pair, below) "memd(fp+#-" below ") = " pair
#define FETCH(pair, below) pair " = memd(fp+#-" below ")"
#define SAVING(last) "__save_r16_through_r" #last
#define RETURNING(last) "__restore_r16_through_r" #last "_and_deallocframe"
#define LEAVING(last) RETURNING(last) "_before_tailcall"
LADDER(SAVING, STORE, "jumpr lr");
LADDER(RETURNING, FETCH, "dealloc_return");
LADDER(LEAVING, FETCH, "{ jumpr lr; deallocframe }");

#else

#define NUMBER "a7"
#define ARGUMENT(n) "a" #n
#define TRAP "ecall"

static unsigned packets_so_far(void) { return 0; }

#endif

static void ask_kernel(long service, long first, const void *second, size_t third) {
    register long number __asm__(NUMBER) = service, a __asm__(ARGUMENT(0)) = first;
    register const void *b __asm__(ARGUMENT(1)) = second;
    register size_t c __asm__(ARGUMENT(2)) = third;
    __asm__ volatile(TRAP : "+r"(a) : "r"(number), "r"(b), "r"(c) : "memory");
}

void _start(void) {
    unsigned start = packets_so_far();
    unsigned result = main();
    unsigned report[] = {result, packets_so_far() - start};
    ask_kernel(SYS_WRITE, 1, report, sizeof report);
    ask_kernel(SYS_EXIT, 0, NULL, 0);
}
