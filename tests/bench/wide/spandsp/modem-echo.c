/* Cancels a line's echo with an adaptive filter, a sample at a time. */
#include "wide.h"
#include <spandsp/telephony.h>
#include <spandsp/modem_echo.h>

enum { TAPS = 64, DELAY = 21 };

static int16_t sent[3000];

int main(void) {
    modem_echo_can_state_t *canceller = modem_echo_can_init(TAPS);
    modem_echo_can_adaption_mode(canceller, 1);
    make_speech(sent, LENGTH(sent));
    for (int at = DELAY; at < LENGTH(sent); at++)
        digest_word(modem_echo_can_update(canceller, sent[at] >> 2, sent[at - DELAY] >> 4));
    return checksum();
}
