/* The squared error between two rows of pixels. */
#include "kernel.h"

static _Alignas(8) uint8_t original[720], decoded[720];

KERNEL unsigned squared_error(const uint8_t *a, const uint8_t *b, int width) {
    unsigned error = 0;
    int x = 0;
    while (x < width) {
        const int difference = a[x] - b[x];
        error += difference * difference;
        x++;
    }
    return error;
}

int main(void) {
    uint32_t sum = 0;
    FILL(original, 8);
    FILL(decoded, 8);
    for (int run = 0; run < 200; run++) sum = sum * 31 + squared_error(original, decoded + (run & 8), 704 - run % 6);
    return (int)(sum >> 1);
}
