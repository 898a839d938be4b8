// The routines that clang calls for an atomic access that it does not write out, as on one core that nothing interrupts.
// Their names are those of builtins, so each is given by a label.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ROUTINE(result, name, ...)                                                                                     \
    result name(__VA_ARGS__) __asm__("__atomic_" #name);                                                               \
    result name(__VA_ARGS__)
#define ORDER(name) __attribute__((unused)) int name

#define UPDATE(name, bytes, type, formula)                                                                             \
    ROUTINE(type, name##_##bytes, volatile type *object, type operand, ORDER(order)) {                                 \
        type old = *object;                                                                                            \
        *object = formula;                                                                                             \
        return old;                                                                                                    \
    }

#define OF_SIZE(bytes, type, signed_type)                                                                              \
    ROUTINE(type, load_##bytes, volatile type *object, ORDER(order)) { return *object; }                               \
    ROUTINE(void, store_##bytes, volatile type *object, type value, ORDER(order)) { *object = value; }                 \
    ROUTINE(bool, compare_exchange_##bytes, volatile type *object, type *expected, type value, ORDER(success),         \
            ORDER(failure)) {                                                                                          \
        type old = *object;                                                                                            \
        if (old != *expected) return *expected = old, false;                                                           \
        return *object = value, true;                                                                                  \
    }                                                                                                                  \
    UPDATE(exchange, bytes, type, operand)                                                                             \
    UPDATE(fetch_add, bytes, type, old + operand)                                                                      \
    UPDATE(fetch_sub, bytes, type, old - operand)                                                                      \
    UPDATE(fetch_and, bytes, type, old & operand)                                                                      \
    UPDATE(fetch_or, bytes, type, old | operand)                                                                       \
    UPDATE(fetch_xor, bytes, type, old ^ operand)                                                                      \
    UPDATE(fetch_nand, bytes, type, ~(old & operand))                                                                  \
    UPDATE(fetch_umin, bytes, type, old < operand ? old : operand)                                                     \
    UPDATE(fetch_umax, bytes, type, old > operand ? old : operand)                                                     \
    UPDATE(fetch_min, bytes, type, (signed_type)old < (signed_type)operand ? old : operand)                            \
    UPDATE(fetch_max, bytes, type, (signed_type)old > (signed_type)operand ? old : operand)

OF_SIZE(1, uint8_t, int8_t)
OF_SIZE(2, uint16_t, int16_t)
OF_SIZE(4, uint32_t, int32_t)
OF_SIZE(8, uint64_t, int64_t)

// An object of any other size goes byte by byte.

ROUTINE(void, load, size_t bytes, volatile char *object, char *result, ORDER(order)) {
    for (size_t i = 0; i < bytes; i++) result[i] = object[i];
}

ROUTINE(void, store, size_t bytes, volatile char *object, const char *value, ORDER(order)) {
    for (size_t i = 0; i < bytes; i++) object[i] = value[i];
}

ROUTINE(void, exchange, size_t bytes, volatile char *object, const char *value, char *result, ORDER(order)) {
    for (size_t i = 0; i < bytes; i++) {
        char old = object[i];
        object[i] = value[i];
        result[i] = old;
    }
}

ROUTINE(bool, compare_exchange, size_t bytes, volatile char *object, char *expected, const char *value, ORDER(success),
        ORDER(failure)) {
    size_t equal = 0;
    while (equal < bytes && object[equal] == expected[equal]) equal++;
    if (equal == bytes) store(bytes, object, value, 0);
    else load(bytes, object, expected, 0);
    return equal == bytes;
}

ROUTINE(bool, is_lock_free, __attribute__((unused)) size_t bytes, __attribute__((unused)) volatile void *object) {
    return true;
}
