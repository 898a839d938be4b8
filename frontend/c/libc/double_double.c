#include "double_double.h"

// Two halves of 26 bits, whose products are exact.
static pair split(double x) {
    double spread = x * (0x1p27 + 1), high = spread - (spread - x);
    return (pair){high, x - high};
}

__attribute__((noinline)) pair __mdlc_exact_product(double a, double b) {
    pair x = split(a), y = split(b);
    double product = a * b;
    return (pair){product, x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low};
}

pair __mdlc_pair_add(pair a, pair b) {
    pair sum = exact_sum(a.high, b.high);
    return ordered_sum(sum.high, sum.low + (a.low + b.low));
}

pair __mdlc_pair_multiply(pair a, pair b) {
    pair product = exact_product(a.high, b.high);
    return ordered_sum(product.high, product.low + (a.high * b.low + a.low * b.high));
}

pair __mdlc_pair_divide(pair a, pair b) {
    double quotient = a.high / b.high;
    pair back = exact_product(quotient, b.high);
    return ordered_sum(quotient, (a.high - back.high - back.low + a.low - quotient * b.low) / b.high);
}

pair __mdlc_pair_sqrt(pair a) {
    if (a.high == 0) return a;
    double root = __builtin_sqrt(a.high);
    pair back = exact_product(root, root);
    return ordered_sum(root, (a.high - back.high - back.low + a.low) / (2 * root));
}

double __mdlc_polynomial(double x, const double *coefficients, int count) {
    double sum = coefficients[--count];
    while (count--) sum = sum * x + coefficients[count];
    return sum;
}
