// Division by zero gives RISC-V's results: a quotient of all ones, and the dividend as remainder.
#include <stdint.h>

typedef struct {
    uint64_t quotient, remainder;
} division;

static inline division divide(uint64_t dividend, uint64_t divisor) {
    if (divisor == 0) return (division){UINT64_MAX, dividend};
    if (dividend < divisor) return (division){0, dividend};
    if (dividend >> 32 == 0)
        return (division){(uint32_t)dividend / (uint32_t)divisor, (uint32_t)dividend % (uint32_t)divisor};
    int shift = __builtin_clzll(divisor) - __builtin_clzll(dividend);
    uint64_t quotient = 0;
    for (divisor <<= shift; shift >= 0; shift--, divisor >>= 1) {
        uint64_t fits = dividend >= divisor;
        dividend = fits ? dividend - divisor : dividend;
        quotient = quotient << 1 | fits;
    }
    return (division){quotient, dividend};
}

static inline uint64_t magnitude(int64_t value) { return value < 0 ? -(uint64_t)value : (uint64_t)value; }

uint64_t __udivdi3(uint64_t a, uint64_t b) { return divide(a, b).quotient; }

uint64_t __umoddi3(uint64_t a, uint64_t b) { return divide(a, b).remainder; }

int64_t __divdi3(int64_t a, int64_t b) {
    uint64_t quotient = divide(magnitude(a), magnitude(b)).quotient;
    return (a ^ b) < 0 && b != 0 ? -quotient : quotient;
}

int64_t __moddi3(int64_t a, int64_t b) {
    uint64_t remainder = divide(magnitude(a), magnitude(b)).remainder;
    return a < 0 ? -remainder : remainder;
}
