// Inline assembly, in the syntax of the machine whose name is defined.
#include "check.h"

static int cells[8] = {1, 2, 3, 4, 5, 6, 7, 8};

int main(void) {
    int x = opaque(5), y = opaque(3), result, total = 0;
#if defined vex4
    __asm__("shl r9, %1, %3; add %0, r9, %2" : "=r"(result) : "r"(x), "r"(y), "i"(2));
    CHECK(result == 23);
    // One bundle reads before it writes.
    __asm__("add %0, %1, 0\n add %1, %0, 0\n ;;" : "+r"(x), "+r"(y));
    CHECK(x == 3 && y == 5);
    __asm__("cmplt b0, %[a], %[b]\n slct %0, b0, %[a], -1 # the smaller" : "=r"(result) : [a] "r"(x), [b] "r"(y));
    CHECK(result == 3);
    for (int i = 0; i < opaque(8); i++) __asm__("ldw r5, 0[%1]; mpyll r5, r5, r5; add %0, %0, r5" : "+r"(total) : "r"(&cells[i]));
    CHECK(total == 204);
    cells[1] = 0;
    __asm__ volatile("stw 4[%0], %1; stw 8[%0], r0" : : "r"(cells), "r"(y) : "memory");
    CHECK(cells[1] == 5 && cells[2] == 0);
    char *stack;
    __asm__ volatile("add %0, r1, 0" : "=r"(stack));
    CHECK(stack <= (char *)__builtin_frame_address(0) && stack + 256 > (char *)__builtin_frame_address(0));
#elif defined rv32
    __asm__("mul t0, %1, %2\n\taddi %0, t0, %3" : "=&r"(result) : "r"(x), "r"(y), "I"(-1) : "t0");
    CHECK(result == 14);
    double root;
    __asm__("fsqrt.d %0, %1" : "=f"(root) : "f"(x * 5.0));
    CHECK(root == 5);
    short narrow;
    __asm__ volatile("lw %0, 4(%1)\n\tsub %0, zero, %0" : "=r"(narrow) : "r"(cells), "m"(cells[1]));
    CHECK(narrow == -2);
    for (int i = 0; i < 100; i++) __asm__ volatile("add %0, %0, %z1" : "+r"(total) : "rJ"(i));
    CHECK(total == 4950);
#elif defined hexagon
    __asm__("{ %0 = %1; %1 = %0 }" : "+r"(x), "+r"(y));
    CHECK(x == 3 && y == 5);
    long long sum;
    __asm__("%0 = add(%1,%2)" : "=r"(sum) : "r"(0xffffffffLL), "r"((long long)x));
    CHECK(sum == 0x100000002);
    for (int i = 0; i < opaque(8); i++) {
        result = 100;
        __asm__("p0 = cmp.gt(%1,#6)\n if (p0) %0 = add(%1,#1)" : "+r"(result) : "r"(cells[i]) : "p0");
        total += result;
    }
    CHECK(total == 617);
#else
#error "no machine is named"
#endif
    return 0;
}
