// The rest of libgcc's routines for a 128-bit `long double`. mdlc calls none, but clang's code needs them to link with
// this library.
#include "../support/tf_compare.h"
#include <stdint.h>
#if __LDBL_MANT_DIG__ == 113

long double __floatditf(int64_t), __extenddftf2(double);
int64_t __fixtfdi(long double);

// A relation holds if the result stands in that relation to zero.
static inline int order(long double a, long double b, int if_unordered) {
    int outcome = __mdlc_comparetf2(a, b);
    return outcome == UNORDERED ? if_unordered : (outcome == GREATER) - (outcome == LESS);
}

int __eqtf2(long double a, long double b) { return order(a, b, 1); }
int __netf2(long double a, long double b) { return order(a, b, 1); }
int __lttf2(long double a, long double b) { return order(a, b, 1); }
int __letf2(long double a, long double b) { return order(a, b, 1); }
int __gttf2(long double a, long double b) { return order(a, b, -1); }
int __getf2(long double a, long double b) { return order(a, b, -1); }
int __unordtf2(long double a, long double b) { return __mdlc_comparetf2(a, b) == UNORDERED; }

long double __floatsitf(int32_t value) { return __floatditf(value); }
long double __floatunsitf(uint32_t value) { return __floatditf(value); }
long double __extendsftf2(float value) { return __extenddftf2(value); }
int32_t __fixtfsi(long double value) { return __fixtfdi(value); }
uint32_t __fixunstfsi(long double value) { return __fixtfdi(value); }
#endif
