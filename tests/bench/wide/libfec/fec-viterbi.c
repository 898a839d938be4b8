/* Decodes noisy symbols of the convolutional code of rate 1/2 and constraint length 7. */
#include "wide.h"
#include <fec.h>

enum { BITS = 2048, TAIL = 6 };

static unsigned char symbols[2 * (BITS + TAIL)], message[BITS / 8];

int main(void) {
    unsigned history = 0;
    for (int bit = 0; bit < BITS + TAIL; bit++) {
        uint32_t draw = random_word();
        history = history << 1 | (bit < BITS ? draw >> 31 : 0);
        symbols[2 * bit] = parity(history & V27POLYA) * 128 + (draw & 127);
        symbols[2 * bit + 1] = parity(history & V27POLYB) * 128 + (draw >> 8 & 127);
    }
    void *decoder = create_viterbi27_port(BITS);
    update_viterbi27_blk_port(decoder, symbols, BITS + TAIL);
    chainback_viterbi27_port(decoder, message, BITS, 0);
    digest_bytes(message, sizeof message);
    return checksum();
}
