// Division by zero gives RISC-V's results: a quotient of all ones, and the dividend as remainder.
#include <stdint.h>

typedef struct {
    uint32_t quotient, remainder;
} division;

static inline division divide(uint32_t dividend, uint32_t divisor) {
    if (divisor == 0) return (division){UINT32_MAX, dividend};
    if (dividend < divisor) return (division){0, dividend};
    int shift = __builtin_clz(divisor) - __builtin_clz(dividend);
    uint32_t quotient = 0;
    for (divisor <<= shift; shift >= 0; shift--, divisor >>= 1) {
        uint32_t fits = dividend >= divisor;
        dividend = fits ? dividend - divisor : dividend;
        quotient = quotient << 1 | fits;
    }
    return (division){quotient, dividend};
}

static inline uint32_t magnitude(int32_t value) { return value < 0 ? -(uint32_t)value : (uint32_t)value; }

uint32_t __udivsi3(uint32_t a, uint32_t b) { return divide(a, b).quotient; }

uint32_t __umodsi3(uint32_t a, uint32_t b) { return divide(a, b).remainder; }

int32_t __divsi3(int32_t a, int32_t b) {
    uint32_t quotient = divide(magnitude(a), magnitude(b)).quotient;
    return (a ^ b) < 0 && b != 0 ? -quotient : quotient;
}

int32_t __modsi3(int32_t a, int32_t b) {
    uint32_t remainder = divide(magnitude(a), magnitude(b)).remainder;
    return a < 0 ? -remainder : remainder;
}
