#include "binary128.h"
#include "tf_compare.h"
#ifdef HAS_BINARY128

int __mdlc_comparetf2(long double a, long double b) {
    if (!are_ordered(to_rep(a), to_rep(b))) return UNORDERED;
    signed_rep left = rank(to_rep(a)), right = rank(to_rep(b));
    return left == right ? EQUAL : left < right ? LESS : GREATER;
}

#endif
