#include "check.h"

typedef uint8_t Bytes __attribute__((vector_size(4)));
typedef int16_t Halves __attribute__((vector_size(8)));
typedef int16_t Wide __attribute__((vector_size(16)));
typedef float Floats __attribute__((vector_size(16)));

OPAQUE Bytes reverse(Bytes a) { return __builtin_shufflevector(a, a, 3, 2, 1, 0); }
OPAQUE Halves add_halves(Halves a, Halves b) { return a + b; }
OPAQUE Wide subtract(int first, Wide a, Wide b, int last) { return a - b + (int16_t)(first - last); }
OPAQUE Floats multiply(Floats a, Floats b) { return a * b; }
OPAQUE void add_arrays(Wide *sum, const Wide *a, const Wide *b) { *sum = *a + *b; }

int main(void) {
    const int16_t x = one;
    const Bytes bytes = reverse((Bytes){x, 2, 3, 250});
    CHECK(bytes[0] == 250 && bytes[1] == 3 && bytes[2] == 2 && bytes[3] == 1);
    const Halves halves = add_halves((Halves){x, -x, 300, -4}, (Halves){1, x, 3, -x});
    CHECK(halves[0] == 2 && halves[1] == 0 && halves[2] == 303 && halves[3] == -5);
    const Wide a = {x, 2, 3, 4, 5, 6, 7, -8}, b = {8, 7, 6, 5, 4, 3, 2, x};
    const Wide difference = subtract(10 * x, a, b, x);
    Wide sum;
    add_arrays(&sum, &a, &b);
    for (int lane = 0; lane < 8; lane++) CHECK(difference[lane] == a[lane] - b[lane] + 9 && sum[lane] == a[lane] + b[lane]);
    const Floats product = multiply((Floats){x, 2, 3, 4}, (Floats){0.5f, x, -1, 2});
    CHECK(product[0] == 0.5f && product[1] == 2 && product[2] == -3 && product[3] == 8);
    return 0;
}
