/* Suppresses noise in speech, in fixed point. */
#include "wide.h"
#include <speex/speex_preprocess.h>

enum { FRAME = 160 };

static int16_t speech[16 * FRAME];

int main(void) {
    SpeexPreprocessState *state = speex_preprocess_state_init(FRAME, 8000);
    make_speech(speech, LENGTH(speech));
    for (int at = 0; at < LENGTH(speech); at += FRAME) speex_preprocess_run(state, speech + at);
    digest_bytes(speech, sizeof speech);
    return checksum();
}
