/* Puts packets that come late, out of order or never through a jitter buffer. */
#include "wide.h"
#include <speex/speex_jitter.h>

enum { SPAN = 20, PACKETS = 300 };

int main(void) {
    JitterBuffer *buffer = jitter_buffer_init(SPAN);
    unsigned char delays[PACKETS];
    for (int number = 0; number < PACKETS; number++) delays[number] = random_below(number % 16 ? 4 : 10);
    for (int now = 0; now < PACKETS; now++) {
        char payload[8] = {now};
        for (int delay = 0; delay < 8 && delay <= now; delay++) {
            if (delays[now - delay] != delay) continue;
            JitterBufferPacket sent = {payload, sizeof payload, (now - delay) * SPAN, SPAN};
            jitter_buffer_put(buffer, &sent);
        }
        JitterBufferPacket received = {payload, sizeof payload};
        spx_int32_t offset;
        digest_word(jitter_buffer_get(buffer, &received, SPAN, &offset));
        digest_word(received.timestamp + payload[0]);
        jitter_buffer_tick(buffer);
    }
    return checksum();
}
