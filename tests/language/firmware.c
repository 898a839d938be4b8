// Barriers, empty `asm`, atomics, thread-locals and the addresses of a frame, on any machine.
#pragma clang diagnostic ignored "-Watomic-alignment"
#include "check.h"
#include <stdatomic.h>
#include <stdint.h>

// Nothing reaches these.
void interrupts_off(void) { __asm__ volatile("csrci mstatus, 8"); }
void *callers_caller(void) { return __builtin_return_address(1); }
void (*unused_table[])(void) = {interrupts_off};

static int shared[4];

NOINLINE static void barriers(int count) {
    for (int i = 0; i < count; i++) {
        shared[i & 3] += i;
        __asm__ volatile("" ::: "memory");
    }
    for (int i = 0; i < count; i++) __asm__ volatile("nop");
    CHECK(shared[0] == 12 && shared[3] == 10);

    long long wide = 0x100000002;
    double real = 2.5;
    signed char narrow = -3;
    int any = 7, *pointer = &shared[1];
    __asm__("" : "+r"(wide), "+r"(narrow), "+r"(pointer));
    __asm__ volatile("" : "+g"(any), "+m"(real) : "r"(count), "i"(4));
    CHECK(wide == 0x100000002 && real == 2.5 && narrow == -3 && any == 7 && *pointer == 15);
}

#define UPDATES(type)                                                                                                  \
    do {                                                                                                               \
        static type cell = 12;                                                                                         \
        type expected = 0;                                                                                             \
        CHECK(__atomic_fetch_add(&cell, 5, __ATOMIC_RELAXED) == 12 && __sync_sub_and_fetch(&cell, 2) == 15);           \
        CHECK(__atomic_fetch_and(&cell, 6, __ATOMIC_ACQUIRE) == 15 && __atomic_or_fetch(&cell, 9, 5) == 15);           \
        CHECK(__atomic_fetch_xor(&cell, 1, __ATOMIC_RELEASE) == 15 && __atomic_nand_fetch(&cell, 7, 5) == ~6);         \
        CHECK(__atomic_fetch_max(&cell, 3, 5) == ~6 && __atomic_fetch_min(&cell, -1, 5) == 3);                         \
        CHECK(!__atomic_compare_exchange_n(&cell, &expected, 8, 0, 5, 5) && expected == -1);                           \
        CHECK(__atomic_compare_exchange_n(&cell, &expected, 8, 1, 5, 5) && __sync_val_compare_and_swap(&cell, 8, 9));  \
        CHECK(__atomic_exchange_n(&cell, 1, __ATOMIC_SEQ_CST) == 9 && __atomic_load_n(&cell, __ATOMIC_ACQUIRE) == 1);  \
    } while (0)

typedef struct {
    int x, y, z;
} point;

NOINLINE static void atomics(void) {
    UPDATES(int8_t);
    UPDATES(int32_t);
    UPDATES(int64_t);
    static atomic_flag lock = ATOMIC_FLAG_INIT;
    CHECK(!atomic_flag_test_and_set(&lock) && atomic_flag_test_and_set(&lock));
    atomic_thread_fence(memory_order_seq_cst);
    atomic_signal_fence(memory_order_acquire);

    static point large = {1, 2, 3};
    point old, new = {4, 5, 6}, wrong = {1, 2, 4};
    CHECK(!__atomic_compare_exchange(&large, &wrong, &new, 0, 5, 5) && wrong.z == 3);
    CHECK(__atomic_compare_exchange(&large, &wrong, &new, 0, 5, 5));
    __atomic_exchange(&large, &wrong, &old, 5);
    CHECK(old.y == 5 && large.y == 2);
}

_Thread_local int per_thread = 5;

NOINLINE static char *return_address(void) { return __builtin_return_address(0); }

NOINLINE static char *after_a_call(int count) {
    char *inner = return_address();
    return count ? __builtin_return_address(0) : inner;
}

NOINLINE static int lies_above_locals(char *outer) {
    char local, *volatile address = &local, *frame = __builtin_frame_address(0);
    return address < frame && frame <= outer;
}

static int is_within(char *address, void *function) { return (uintptr_t)address - (uintptr_t)function < 4096; }

NOINLINE static void addresses(void) {
    __asm__ volatile("" ::: "memory");
    char local, *first = after_a_call(opaque(1)), *second = after_a_call(opaque(1));
    CHECK(first != second && is_within(first, addresses) && is_within(second, addresses));
    CHECK(is_within(after_a_call(opaque(0)), after_a_call) && lies_above_locals(&local));
}

int main(void) {
    barriers(opaque(10));
    atomics();
    per_thread += opaque(2);
    CHECK(per_thread == 7);
    addresses();
    return 0;
}
