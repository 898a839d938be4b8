/* Packs and unpacks fields of 1 to 24 bits, in both orders of bits. */
#include "wide.h"
#include <ogg/ogg.h>

enum { FIELDS = 1000 };

static uint32_t values[FIELDS];
static unsigned char widths[FIELDS];

int main(void) {
    for (int at = 0; at < FIELDS; at++) {
        values[at] = random_word();
        widths[at] = 1 + random_below(at % 4 ? 8 : 24);
    }
    for (int round = 0; round < 8; round++) {
        oggpack_buffer low, high, reader;
        uint32_t sum = round;
        oggpack_writeinit(&low);
        oggpackB_writeinit(&high);
        for (int at = 0; at < FIELDS; at++) oggpack_write(&low, values[at] + round, widths[at]);
        oggpack_readinit(&reader, oggpack_get_buffer(&low), oggpack_bytes(&low));
        for (int at = 0; at < FIELDS; at++) oggpackB_write(&high, oggpack_read(&reader, widths[at]), widths[at]);
        oggpackB_readinit(&reader, oggpackB_get_buffer(&high), oggpackB_bytes(&high));
        for (int at = 0; at < FIELDS; at++) sum = sum * 33 + oggpackB_read(&reader, widths[at]);
        digest_word(sum);
        oggpack_writeclear(&low);
        oggpackB_writeclear(&high);
    }
    return checksum();
}
