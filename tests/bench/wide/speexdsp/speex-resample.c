/* Resamples speech from 8 kHz, by a simple ratio and by one that needs interpolation, in fixed point. */
#include "wide.h"
#include <speex/speex_resampler.h>

static int16_t speech[2400];

int main(void) {
    static const int rates[] = {16000, 11025};
    make_speech(speech, LENGTH(speech));
    for (int number = 0; number < LENGTH(rates); number++) {
        SpeexResamplerState *state = speex_resampler_init(1, 8000, rates[number], 3, NULL);
        for (int at = 0; at < LENGTH(speech); at += 160) {
            int16_t resampled[330];
            spx_uint32_t taken = 160, made = LENGTH(resampled);
            REQUIRE(speex_resampler_process_int(state, 0, speech + at, &taken, resampled, &made) == 0);
            digest_bytes(resampled, made * sizeof *resampled);
        }
    }
    return checksum();
}
