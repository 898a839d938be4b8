#if __LDBL_MANT_DIG__ == 113
#include "binary64.h"
#include "tf_narrow.h"

double __trunctfdf2(long double value) { return narrowed(value); }
#endif
