/* Takes real transforms in floats of a sliding window of speech, with the general butterfly for the factor 7. */
#include "wide.h"
#include <kiss_fftr.h>

enum { POINTS = 112, WINDOWS = 600 };

static int16_t speech[POINTS + 2 * WINDOWS];
static float signal[LENGTH(speech)];

int main(void) {
    kiss_fftr_cfg plan = kiss_fftr_alloc(POINTS, 0, NULL, NULL);
    make_speech(speech, LENGTH(speech));
    for (int at = 0; at < LENGTH(speech); at++) signal[at] = speech[at];
    for (int window = 0; window < WINDOWS; window++) {
        kiss_fft_cpx spectrum[POINTS / 2 + 1];
        kiss_fftr(plan, signal + 2 * window, spectrum);
        digest_bytes(&spectrum[window % LENGTH(spectrum)], sizeof *spectrum);
    }
    return checksum();
}
