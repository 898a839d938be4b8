#include "check.h"

OPAQUE int32_t codec_add(int32_t a, int32_t b) {
    int32_t sum = (uint32_t)a + b;
    if (((a ^ b) & INT32_MIN) == 0 && ((sum ^ a) & INT32_MIN) != 0) sum = a < 0 ? INT32_MIN : INT32_MAX;
    return sum;
}

OPAQUE int32_t codec_product(int16_t a, int16_t b) {
    const int32_t product = a * b;
    return product != 0x40000000 ? product * 2 : INT32_MAX;
}

OPAQUE int low_first(int x) { return x < -32768 ? -32768 : x > 32767 ? 32767 : x; }
OPAQUE int high_first(int x) { return x > 32767 ? 32767 : x < -32768 ? -32768 : x; }

OPAQUE void butterfly(int *pair) {
    const int a = pair[0], b = pair[1];
    pair[0] = a + b, pair[1] = a - b;
}

OPAQUE int64_t long_dot(const int32_t *a, const int32_t *b, int count) {
    int64_t sum = 0;
    for (int i = 0; i < count; i++) sum += (int64_t)a[i] * b[i];
    return sum;
}

OPAQUE int ring_sum(const int *at, const int *start, const int *end, int count) {
    int sum = 0;
    while (count--) {
        sum += *at++;
        if (at == end) at = start;
    }
    return sum;
}

OPAQUE void mix(int16_t *out, const int16_t *a, const int16_t *b, int count) {
    for (int i = 0; i < count; i++) {
        const int sum = a[i] + b[i];
        out[i] = sum > 32767 ? 32767 : sum < -32768 ? -32768 : sum;
    }
}

int main(void) {
    const int x = one;
    CHECK(codec_add(INT32_MAX, x) == INT32_MAX && codec_add(INT32_MIN, -x) == INT32_MIN && codec_add(-5, x) == -4);
    CHECK(codec_product(-32768 * x, -32768) == INT32_MAX && codec_product(-3 * x, 7) == -42);
    CHECK(low_first(40000 * x) == 32767 && low_first(-x) == -1 && high_first(-40000 * x) == -32768);
    int pair[2] = {7 * x, 3};
    butterfly(pair);
    CHECK(pair[0] == 10 && pair[1] == 4);

    static int32_t words[50];
    static _Alignas(4) int16_t halves[50];
    for (int i = 0; i < 50; i++) words[i] = (i - 20) * 10000000 * x, halves[i] = 500 * i;
    CHECK(long_dot(words, words, 50 * x) == 11425 * 100000000000000LL);
    CHECK(ring_sum((int *)words + 22, (int *)words + 20, (int *)words + 23, 5 * x) == 50000000);
    mix(halves, halves, halves, 49 * x);
    for (int i = 0; i < 50; i++) CHECK(halves[i] == (i == 49 ? 24500 : i > 32 ? 32767 : 1000 * i));
    return 0;
}
