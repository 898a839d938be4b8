/* Decodes GSM 06.10 frames. Any bits after the magic number make a valid one. */
#include "wide.h"
#include <gsm.h>

int main(void) {
    gsm decoder = gsm_create();
    for (int number = 0; number < 40; number++) {
        gsm_frame frame;
        gsm_signal speech[160];
        random_bytes(frame, sizeof frame);
        frame[0] = GSM_MAGIC << 4 | (frame[0] & 15);
        REQUIRE(gsm_decode(decoder, frame, speech) == 0);
        digest_bytes(speech, sizeof speech);
    }
    return checksum();
}
