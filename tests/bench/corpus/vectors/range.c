/* The least and the greatest of some readings, found backwards. */
#include "kernel.h"

static _Alignas(8) int16_t readings[700];

KERNEL int spread(const int16_t *values, int count) {
    int least = INT16_MAX, greatest = INT16_MIN;
    for (int i = count - 1; i >= 0; i--) {
        if (values[i] < least) least = values[i];
        if (values[i] > greatest) greatest = values[i];
    }
    return greatest - least;
}

int main(void) {
    uint32_t sum = 0;
    FILL(readings, 16);
    for (int run = 0; run < 200; run++) sum = sum * 31 + spread(readings + run, 400 + run % 17);
    return (int)(sum >> 1);
}
