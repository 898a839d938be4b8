#include <stdint.h>

uint32_t __mulsi3(uint32_t a, uint32_t b) {
    // The smaller factor sets the trip count.
    uint32_t bits = a < b ? a : b, addend = a < b ? b : a, product = 0;
    for (; bits; bits >>= 1, addend <<= 1)
        if (bits & 1) product += addend;
    return product;
}
