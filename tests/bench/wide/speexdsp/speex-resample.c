/* Resamples speech from 8 kHz, by a simple ratio and by one that needs interpolation, in fixed point. The quality is
   low, since the filter's table is computed in doubles, which are software on most of the machines. */
#include "wide.h"
#include <speex/speex_resampler.h>

enum { FRAME = 160, FRAMES = 10, QUALITY = 1 };

static int16_t speech[FRAMES * FRAME];

int main(void) {
    static const int rates[] = {16000, 11025};
    make_speech(speech, LENGTH(speech));
    for (int number = 0; number < LENGTH(rates); number++) {
        SpeexResamplerState *state = speex_resampler_init(1, 8000, rates[number], QUALITY, NULL);
        for (int frame = 0; frame < 8 * FRAMES; frame++) {
            int16_t resampled[330];
            spx_uint32_t taken = FRAME, made = LENGTH(resampled);
            const int16_t *samples = speech + frame % FRAMES * FRAME;
            REQUIRE(speex_resampler_process_int(state, 0, samples, &taken, resampled, &made) == 0);
            digest_bytes(resampled + frame, 64);
        }
    }
    return checksum();
}
