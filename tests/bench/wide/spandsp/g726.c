/* Encodes and decodes speech with G.726, at each of its four rates. */
#include "wide.h"
#include <spandsp/telephony.h>
#include <spandsp/g726.h>

int main(void) {
    for (int rate = 16000; rate <= 40000; rate += 8000) {
        g726_state_t *encoder = g726_init(NULL, rate, G726_ENCODING_LINEAR, G726_PACKING_LEFT);
        g726_state_t *decoder = g726_init(NULL, rate, G726_ENCODING_LINEAR, G726_PACKING_LEFT);
        int16_t speech[400];
        uint8_t code[400];
        make_speech(speech, LENGTH(speech));
        int size = g726_encode(encoder, code, speech, LENGTH(speech));
        REQUIRE(g726_decode(decoder, speech, code, size) == LENGTH(speech));
        digest_bytes(speech, sizeof speech);
    }
    return checksum();
}
