// The calling side of the conformance test. `main` returns 0, or the number of the first case in `cases` that fails.
#include "abi.h"

#define MAKE(T, name, seed) T name = make_##T(seed);
#define CALL(name, R, A, B, C, D, E, F, G, H, I, J) \
    static int try_##name(void) { \
        MAKE(A, a, 1) MAKE(B, b, 2) MAKE(C, c, 3) MAKE(D, d, 4) MAKE(E, e, 5) \
        MAKE(F, f, 6) MAKE(G, g, 7) MAKE(H, h, 8) MAKE(I, i, 9) MAKE(J, j, 10) \
        R result = name(a, b, c, d, e, f, g, h, i, j); \
        return is_##R(&result, RESULT_SEED) && is_##A(&a, 1) && is_##C(&c, 3) && is_##F(&f, 6) && is_##H(&h, 8); \
    }
SIGNATURES(CALL)
VARIADIC_SIGNATURES(CALL)

// One object is passed twice, and each copy must be the callee's own.
#define CALL_SIZED(size) \
    static int try_sized_##size(void) { \
        MAKE(s##size, twice, 1) \
        s##size result = sized_##size(twice, make_i32(2), twice, make_i64(4), make_s##size(5), make_i8(6)); \
        return is_s##size(&result, RESULT_SEED) && is_s##size(&twice, 1); \
    }
SIZES(CALL_SIZED)

static int try_many(void) {
#define ARGUMENT(T, n) make_##T(n),
    many(MANY(ARGUMENT) - 1);
    return 1;
}

#define REST make_i64(1), make_i32(2), make_f64(3)

static int read_list(va_list list) {
    i64 a = va_arg(list, i64);
    i32 b = va_arg(list, i32);
    f64 c = va_arg(list, f64);
    return is_i64(&a, 1) && is_i32(&b, 2) && is_f64(&c, 3);
}

static int try_copied_list(void) {
    copy_list(read_list, REST);
    return 1;
}

static int try_late_list(void) {
    late_list(make_f32(4), 1, make_i64(5), 2, 3, 4, 5, 6, 7, REST);
    return 1;
}

static int pass_list(int unused, ...) {
    va_list list;
    va_start(list, unused);
    int right = check_list(list);
    va_end(list);
    return right;
}

static int try_passed_list(void) { return pass_list(0, REST); }

static words called_back(f32 a, i64 b, words c, f64 d, i8 e) {
    received = is_f32(&a, 1) && is_i64(&b, 2) && is_words(&c, 3) && is_f64(&d, 4) && is_i8(&e, 5);
    return make_words(RESULT_SEED);
}

static int try_callback(void) {
    f64 result = call_back(called_back);
    return is_f64(&result, RESULT_SEED);
}

static int try_preserved(void) { return survives(use_registers, 1); }

// The stack pointer moves here, and the stack arguments with it.
static int try_moving_stack(void) {
    static volatile unsigned size = 37;
    unsigned char array[size];
    fill(array, sizeof array, 1);
    large result = large_structs(make_large(1), make_i32(2), make_large_bytes(3), make_i64(4), make_large_aligned(5),
                                 make_f64(6), make_words(7), make_large(8), make_i32(9), make_i32(10));
    return is_large(&result, RESULT_SEED) && holds(array, sizeof array, 1);
}

#ifdef __mips__
// o32 also returns the hidden pointer, which clang's own calls never read.
static int try_result_address(void) {
    void *(*volatile function)(s3 *, s3, i32, s3, i64, s3, i8) = (void *)sized_3;
    s3 result;
    return function(&result, make_s3(1), make_i32(2), make_s3(1), make_i64(4), make_s3(5), make_i8(6)) == &result;
}
#endif

#define CASE(name, ...) try_##name,
#define SIZED_CASE(size) try_sized_##size,
static int (*const cases[])(void) = {
    SIZES(SIZED_CASE)          // from 1
    SIGNATURES(CASE)           // from 41
    VARIADIC_SIGNATURES(CASE)  // from 74
    try_many,                  // 83
    try_copied_list, try_late_list, try_passed_list, try_callback, try_preserved, try_moving_stack,
#ifdef __mips__
    try_result_address,
#endif
};

int main(void) {
    for (unsigned index = 0; index < sizeof cases / sizeof *cases; index++) {
        received = 0;
        if (!cases[index]() || !received) return index + 1;
    }
    return 0;
}
