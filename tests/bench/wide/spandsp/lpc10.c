/* Encodes speech with LPC-10, which computes in floats. */
#include "wide.h"
#include <spandsp/telephony.h>
#include <spandsp/lpc10.h>

enum { FRAMES = 16 };

static int16_t speech[FRAMES * LPC10_SAMPLES_PER_FRAME];

int main(void) {
    uint8_t code[FRAMES * 7];
    make_speech(speech, LENGTH(speech));
    REQUIRE(lpc10_encode(lpc10_encode_init(NULL, 1), code, speech, LENGTH(speech)) == sizeof code);
    digest_bytes(code, sizeof code);
    return checksum();
}
