// As in libgcc, a relation holds if the result stands in that relation to zero. Nothing more is promised.
#include "binary64.h"

int __eqdf2(double a, double b) { return !is_equal(to_rep(a), to_rep(b)); }

int __ltdf2(double a, double b) { return -is_less(to_rep(a), to_rep(b)); }

int __ledf2(double a, double b) { return !is_at_most(to_rep(a), to_rep(b)); }

int __unorddf2(double a, double b) { return !are_ordered(to_rep(a), to_rep(b)); }
