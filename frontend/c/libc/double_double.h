// Arithmetic on unevaluated sums of two doubles, good to about 100 bits, without a fused multiply-add.
// Products need factors well inside the range of a double.
#pragma once
#include <stdint.h>

typedef struct {
    double high, low;
} pair;

pair __mdlc_pair_add(pair a, pair b);
pair __mdlc_pair_multiply(pair a, pair b);
pair __mdlc_pair_divide(pair a, pair b);
pair __mdlc_pair_sqrt(pair a);
pair __mdlc_exact_product(double a, double b);

static inline pair widen(double x) { return (pair){x, 0}; }
static inline pair negated(pair x) { return (pair){-x.high, -x.low}; }
static inline pair plus(pair a, pair b) { return __mdlc_pair_add(a, b); }
static inline pair minus(pair a, pair b) { return __mdlc_pair_add(a, negated(b)); }
static inline pair times(pair a, pair b) { return __mdlc_pair_multiply(a, b); }
static inline pair over(pair a, pair b) { return __mdlc_pair_divide(a, b); }
static inline pair root_of(pair a) { return __mdlc_pair_sqrt(a); }
static inline pair exact_product(double a, double b) { return __mdlc_exact_product(a, b); }

static inline pair ordered_sum(double larger, double smaller) {
    double sum = larger + smaller;
    return (pair){sum, smaller - (sum - larger)};
}

static inline pair exact_sum(double a, double b) {
    double sum = a + b, from_b = sum - a;
    return (pair){sum, (a - (sum - from_b)) + (b - from_b)};
}

// Coefficients run from the constant term up.
double __mdlc_polynomial(double x, const double *coefficients, int count);
#define POLYNOMIAL(x, coefficients) __mdlc_polynomial(x, coefficients, sizeof coefficients / sizeof *coefficients)

// e^x = 2^power * (1 + excess), for |x| up to about a thousand.
typedef struct {
    pair excess;
    int power;
} exponential;

exponential __mdlc_exponential(pair x);
pair __mdlc_expm1(double x);
double __mdlc_exp(pair x);

// Good to 70 bits, for finite x above zero.
pair __mdlc_precise_log(double x);
