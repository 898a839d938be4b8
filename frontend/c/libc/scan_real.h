// strtod in the format of binary32.h or binary64.h, which comes first.
#pragma once
#include "scan.h"
#include <errno.h>

static inline real scan_real(const char *text, char **end) {
    scanned_float x = __mdlc_scan_float(text, end);
    rep sign = x.negative ? SIGN : 0;
    if (x.kind != SCANNED_FINITE)
        return from_rep(sign | (x.kind == SCANNED_ZERO ? 0 : x.kind == SCANNED_NAN ? CANONICAL_NAN : INFINITE));

    rep significand = x.significand >> (64 - WIDTH) | (WIDTH < 64 && (uint32_t)x.significand != 0);
    rep rounded = round_any(0, x.exponent + BIAS, significand);
    bool underflows = rounded < HIDDEN_BIT && (rounded == 0 || unpack(rounded).significand != significand ||
                                               unpack(rounded).exponent != x.exponent + BIAS);
    if (underflows || rounded == INFINITE) errno = ERANGE;
    return from_rep(sign | rounded);
}
