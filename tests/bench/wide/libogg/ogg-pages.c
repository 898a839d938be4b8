/* Puts packets into Ogg pages, then finds the pages, checks them and takes the packets out. */
#include "wide.h"
#include <ogg/ogg.h>

enum { PACKETS = 1200 };

static ogg_stream_state writer, reader;
static ogg_sync_state finder;

static void receive(const unsigned char *bytes, long size) {
    ogg_page page;
    ogg_packet packet;
    memcpy(ogg_sync_buffer(&finder, size), bytes, size);
    ogg_sync_wrote(&finder, size);
    while (ogg_sync_pageout(&finder, &page) == 1) {
        REQUIRE(ogg_stream_pagein(&reader, &page) == 0);
        while (ogg_stream_packetout(&reader, &packet) == 1) digest_word(packet.bytes + packet.packet[0]);
    }
}

int main(void) {
    unsigned char payload[600];
    random_bytes(payload, sizeof payload);
    ogg_stream_init(&writer, 7);
    ogg_stream_init(&reader, 7);
    ogg_sync_init(&finder);
    for (int number = 0; number < PACKETS; number++) {
        long size = 4 + 4 * random_below(number % 16 ? 20 : 100);
        ogg_packet packet = {payload + number % 32 * 4, size, .e_o_s = number == PACKETS - 1, .granulepos = number};
        ogg_stream_packetin(&writer, &packet);
        for (ogg_page page; ogg_stream_pageout(&writer, &page);) {
            receive(page.header, page.header_len);
            receive(page.body, page.body_len);
        }
    }
    REQUIRE(ogg_stream_eos(&reader));
    return checksum();
}
