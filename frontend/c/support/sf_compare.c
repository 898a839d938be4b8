// As in libgcc, a relation holds if the result stands in that relation to zero. Nothing more is promised.
#include "binary32.h"

int __eqsf2(float a, float b) { return !is_equal(to_rep(a), to_rep(b)); }

int __ltsf2(float a, float b) { return -is_less(to_rep(a), to_rep(b)); }

int __lesf2(float a, float b) { return !is_at_most(to_rep(a), to_rep(b)); }

int __unordsf2(float a, float b) { return !are_ordered(to_rep(a), to_rep(b)); }
