// Rounding the double result is all but always correct.
#include <math.h>

float sinf(float x) { return sin(x); }
float cosf(float x) { return cos(x); }
float tanf(float x) { return tan(x); }
float asinf(float x) { return asin(x); }
float acosf(float x) { return acos(x); }
float atanf(float x) { return atan(x); }
float sinhf(float x) { return sinh(x); }
float coshf(float x) { return cosh(x); }
float tanhf(float x) { return tanh(x); }
float expf(float x) { return exp(x); }
float exp2f(float x) { return exp2(x); }
float expm1f(float x) { return expm1(x); }
float logf(float x) { return log(x); }
float log2f(float x) { return log2(x); }
float log10f(float x) { return log10(x); }
float log1pf(float x) { return log1p(x); }
float cbrtf(float x) { return cbrt(x); }
float atan2f(float y, float x) { return atan2(y, x); }
float powf(float x, float y) { return pow(x, y); }
float hypotf(float x, float y) { return hypot(x, y); }
