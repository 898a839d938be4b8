// The called side of the conformance test.
#include "abi.h"

int received;

// The callee then overwrites its argument, which the caller must not see. A narrow one stays out of memory, as a
// reload would extend it afresh.
#define TAKE(T, name, seed) \
    received &= is_##T(&name, seed); \
    if (sizeof name > 2) fill(&name, sizeof name, 0);

#define DEFINE(name, R, A, B, C, D, E, F, G, H, I, J) \
    R name(A a, B b, C c, D d, E e, F f, G g, H h, I i, J j) { \
        received = 1; \
        TAKE(A, a, 1) TAKE(B, b, 2) TAKE(C, c, 3) TAKE(D, d, 4) TAKE(E, e, 5) \
        TAKE(F, f, 6) TAKE(G, g, 7) TAKE(H, h, 8) TAKE(I, i, 9) TAKE(J, j, 10) \
        return make_##R(RESULT_SEED); \
    }
SIGNATURES(DEFINE)

#define NEXT(T, seed) { T value = va_arg(list, T); received &= is_##T(&value, seed); }
#define DEFINE_VARIADIC(name, R, A, B, C, D, E, F, G, H, I, J) \
    R name(A a, ...) { \
        va_list list; \
        va_start(list, a); \
        received = is_##A(&a, 1); \
        NEXT(B, 2) NEXT(C, 3) NEXT(D, 4) NEXT(E, 5) NEXT(F, 6) NEXT(G, 7) NEXT(H, 8) NEXT(I, 9) NEXT(J, 10) \
        va_end(list); \
        return make_##R(RESULT_SEED); \
    }
VARIADIC_SIGNATURES(DEFINE_VARIADIC)

#define DEFINE_SIZED(size) \
    s##size sized_##size(s##size a, i32 b, s##size c, i64 d, s##size e, i8 f) { \
        received = 1; \
        TAKE(s##size, a, 1) TAKE(i32, b, 2) TAKE(s##size, c, 1) TAKE(i64, d, 4) TAKE(s##size, e, 5) TAKE(i8, f, 6) \
        return make_s##size(RESULT_SEED); \
    }
SIZES(DEFINE_SIZED)

void many(MANY(PARAMETER) i32 last) {
    received = last == -1;
#define TAKE_NUMBERED(T, n) TAKE(T, a##n, n)
    MANY(TAKE_NUMBERED)
}

int check_list(va_list list) {
    received = 1;
    NEXT(i64, 1) NEXT(i32, 2) NEXT(f64, 3)
    return received;
}

void copy_list(int (*check)(va_list), ...) {
    va_list list, copy;
    va_start(list, check);
    va_copy(copy, list);
    received = check(list) && check_list(copy);
    va_end(copy);
    va_end(list);
}

void late_list(f32 a, i32 b, i64 c, i32 d, i32 e, i32 f, i32 g, i32 h, i32 i, ...) {
    va_list list;
    va_start(list, i);
    received = check_list(list) && is_f32(&a, 4) && is_i64(&c, 5) && b == 1 && d == 2 && e == 3 && f == 4 && g == 5 &&
               h == 6 && i == 7;
    va_end(list);
}

f64 call_back(words (*function)(f32, i64, words, f64, i8)) {
    words result = function(make_f32(1), make_i64(2), make_words(3), make_f64(4), make_i8(5));
    received &= is_words(&result, RESULT_SEED);
    return make_f64(RESULT_SEED);
}

static void nothing(void) {}
static void (*volatile unknown)(void) = nothing;

void use_registers(void) { received = survives(unknown, 2); }
