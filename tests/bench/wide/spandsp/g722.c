/* Encodes and decodes wideband speech with G.722. */
#include "wide.h"
#include <spandsp/telephony.h>
#include <spandsp/g722.h>

static int16_t speech[3200];

int main(void) {
    g722_encode_state_t *encoder = g722_encode_init(NULL, 64000, 0);
    g722_decode_state_t *decoder = g722_decode_init(NULL, 64000, 0);
    make_speech(speech, LENGTH(speech));
    for (int at = 0; at < LENGTH(speech); at += 320) {
        uint8_t code[320];
        int size = g722_encode(encoder, code, speech + at, 320);
        REQUIRE(g722_decode(decoder, speech + at, code, size) == 320);
    }
    digest_bytes(speech, sizeof speech);
    return checksum();
}
