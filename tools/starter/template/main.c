// Sends square waves through a low-pass filter, and draws how much of each comes out.
#include <stdio.h>

enum { TAPS = 32, SAMPLES = 256 };

// They add up to 1024.
short taps[TAPS] = {1,  2,  4,  7,  11, 16, 22, 28, 35, 42, 48, 54, 58, 60, 62, 62,
                    62, 62, 60, 58, 54, 48, 42, 35, 28, 22, 16, 11, 7,  4,  2,  1};
short input[SAMPLES + TAPS];
short output[SAMPLES];

// The hot loop: two loads, a multiplication and an addition for each tap.
__attribute__((noinline)) void filter(void) {
    for (int at = 0; at < SAMPLES; at++) {
        int sum = 0;
        for (int tap = 0; tap < TAPS; tap++) sum += input[at + tap] * taps[tap];
        output[at] = sum >> 10;
    }
}

int main(void) {
    for (int period = 8; period <= 64; period *= 2) {
        for (int at = 0; at < SAMPLES + TAPS; at++) input[at] = at & period / 2 ? 1000 : -1000;
        filter();

        int peak = 0;
        for (int at = 0; at < SAMPLES; at++) {
            if (output[at] > peak) peak = output[at];
        }
        printf("period %2d: peak %4d |%.*s\n", period, peak, peak / 32, "################################");
    }
    return 0;
}
