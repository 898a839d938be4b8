/* Encodes speech with GSM 06.10. */
#include "wide.h"
#include <gsm.h>

static gsm_signal speech[24 * 160];

int main(void) {
    gsm encoder = gsm_create();
    make_speech(speech, LENGTH(speech));
    for (int at = 0; at < LENGTH(speech); at += 160) {
        gsm_frame frame;
        gsm_encode(encoder, speech + at, frame);
        digest_bytes(frame, sizeof frame);
    }
    return checksum();
}
