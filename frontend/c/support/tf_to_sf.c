#if __LDBL_MANT_DIG__ == 113
#include "binary32.h"
#include "tf_narrow.h"

float __trunctfsf2(long double value) { return narrowed(value); }
#endif
