/* Cancels an echo with an adaptive filter, in fixed point. */
#include "wide.h"
#include <speex/speex_echo.h>

enum { FRAME = 64, DELAY = 37 };

static int16_t played[30 * FRAME], heard[30 * FRAME];

int main(void) {
    SpeexEchoState *state = speex_echo_state_init(FRAME, 8 * FRAME);
    make_speech(played, LENGTH(played));
    for (int at = DELAY; at < LENGTH(heard); at++) heard[at] = played[at - DELAY] >> 1;
    for (int at = 0; at < LENGTH(played); at += FRAME) {
        int16_t cleaned[FRAME];
        speex_echo_cancellation(state, heard + at, played + at, cleaned);
        digest_bytes(cleaned, sizeof cleaned);
    }
    return checksum();
}
