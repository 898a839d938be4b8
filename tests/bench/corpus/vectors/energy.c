/* The energy of a frame of samples, in 64 bits. */
#include "kernel.h"

static _Alignas(8) int16_t frame[640];

KERNEL int64_t energy(const int16_t *samples, unsigned count) {
    int64_t total = 0;
    for (const int16_t *end = samples + count; samples != end; samples++) total += *samples * *samples;
    return total;
}

int main(void) {
    uint32_t sum = 0;
    FILL(frame, 16);
    for (int run = 0; run < 200; run++) sum = sum * 31 + (uint32_t)(energy(frame + (run & 3), 600 - run % 5) >> 7);
    return (int)(sum >> 1);
}
