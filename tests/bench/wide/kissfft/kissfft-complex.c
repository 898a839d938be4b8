/* Takes complex transforms in floats, of a length with the factors 2, 3, 4 and 5. */
#include "wide.h"
#include <kiss_fft.h>

enum { POINTS = 120 };

static kiss_fft_cpx signal[POINTS], spectrum[POINTS];

int main(void) {
    kiss_fft_cfg plan = kiss_fft_alloc(POINTS, 0, NULL, NULL);
    for (int at = 0; at < POINTS; at++) signal[at].r = random_below(2000);
    for (int round = 0; round < 500; round++) {
        signal[round % POINTS].i = random_below(2000);
        kiss_fft(plan, signal, spectrum);
        digest_bytes(&spectrum[round % POINTS], sizeof *spectrum);
    }
    return checksum();
}
