#include "check.h"
#include "machine.h"

static _Alignas(16) int16_t left[32], right[32], sums[32];

OPAQUE int dot(const int16_t *a, const int16_t *b, int vectors) {
    __mdl_vector128 total = __mdl_vsplat(0);
    for (int i = 0; i < vectors; i++)
        total = __mdl_vdot_h(total, ((const __mdl_vector128 *)a)[i], __mdl_vld((int)(b + 8 * i), 0));
    return __mdl_vsum_w(total);
}

int main(void) {
    int expected = 0;
    for (int i = 0; i < 32; i++) {
        left[i] = 1000 * i * one, right[i] = 9000 - 7 * i;
        expected += left[i] * (unsigned)right[i];
    }
    __asm__ volatile("" ::: "memory");
    CHECK(dot(left, right, 4 * one) == expected);
    __mdl_vst(__mdl_vadds_h(__mdl_vld((int)left, 48), __mdl_vld((int)right, 48)), (int)sums, 16);
    CHECK(sums[7] == 0 && sums[8] == 32767 && sums[15] == 32767 && sums[16] == 0);
    return 0;
}
