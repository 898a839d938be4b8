/* The largest magnitude in a frame, for normalising it. */
#include "kernel.h"

static _Alignas(8) int16_t frame[800];

KERNEL int peak(const int16_t frame[], int length) {
    int16_t largest = 0;
    for (int i = 0; i < length; i++) {
        int16_t magnitude = frame[i] == INT16_MIN ? INT16_MAX : frame[i] < 0 ? -frame[i] : frame[i];
        if (magnitude > largest) largest = magnitude;
    }
    return largest;
}

int main(void) {
    uint32_t sum = 0;
    FILL(frame, 16);
    for (int run = 0; run < 200; run++) sum = sum * 31 + peak(frame + run, 500 + run % 13);
    return (int)(sum >> 1);
}
