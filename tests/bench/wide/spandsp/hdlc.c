/* Frames packets with HDLC, and receives them a bit at a time. */
#include "wide.h"
#include <spandsp/telephony.h>
#include <spandsp/async.h>
#include <spandsp/hdlc.h>

static hdlc_tx_state_t *sender;
static uint8_t payload[256];
static int frames;

static void on_idle(void *unused) { hdlc_tx_frame(sender, payload + frames % 128, 10 + random_below(100)); }

static void on_frame(void *unused, const uint8_t *frame, int size, int is_intact) {
    if (size <= 0) return;
    REQUIRE(is_intact);
    frames++;
    digest_word(size + frame[size - 1]);
}

int main(void) {
    random_bytes(payload, sizeof payload);
    sender = hdlc_tx_init(NULL, 0, 2, 0, on_idle, NULL);
    hdlc_rx_state_t *receiver = hdlc_rx_init(NULL, 0, 1, 1, on_frame, NULL);
    hdlc_tx_flags(sender, 4);
    for (int bit = 0; bit < 40000; bit++) hdlc_rx_put_bit(receiver, hdlc_tx_get_bit(sender));
    REQUIRE(frames > 40);
    return checksum();
}
