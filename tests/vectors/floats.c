#include "check.h"

enum { COUNT = 43 };
static float values[COUNT], results[COUNT];

OPAQUE void scale(float *out, const float *in, float by, int count) {
    for (int i = 0; i < count; i++) out[i] = in[i] * by;
}

OPAQUE void fused(float *out, const float *in, int count) {
    for (int i = 0; i < count; i++) out[i] = __builtin_fmaf(in[i], in[i], out[i]);
}

OPAQUE float total(const float *in, int count) {
    float sum = 0.5f;
    for (int i = 0; i < count; i++) sum += in[i];
    return sum;
}

int main(void) {
    const int count = COUNT * one;
    for (volatile int i = 0; i < count; i++) values[i] = i;
    /* Small integers add up exactly in any order. */
    CHECK(total(values, count) == 903.5f);
    scale(results, values, -0.25f, count);
    for (int i = 0; i < count; i++) CHECK(results[i] == i / -4.0f);
    /* The square of this has a last bit that only a fused operation keeps. */
    for (int i = 0; i < count; i++) values[i] = 1 + 0x1p-12f, results[i] = -1 - 0x1p-11f;
    fused(results, values, count);
    for (int i = 0; i < count; i++) CHECK(results[i] == 0x1p-24f);
    return 0;
}
