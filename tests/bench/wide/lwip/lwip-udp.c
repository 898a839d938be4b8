/* Sends datagrams to several ports within one stack. Some are fragmented and put together again. */
#include "wire.h"
#include <lwip/udp.h>

enum { PORTS = 6, DATAGRAMS = 400 };

static unsigned received;

static void on_datagram(void *unused, struct udp_pcb *socket, struct pbuf *data, const ip_addr_t *from, u16_t port) {
    received++;
    digest_word(socket->local_port + data->tot_len + pbuf_get_at(data, data->tot_len - 1));
    pbuf_free(data);
}

int main(void) {
    static char text[1400];
    struct udp_pcb *sockets[PORTS];
    make_text(text, sizeof text);
    bring_up();
    for (int port = 0; port < PORTS; port++) {
        sockets[port] = udp_new();
        REQUIRE(udp_bind(sockets[port], IP_ADDR_ANY, 7000 + port) == ERR_OK);
        udp_recv(sockets[port], on_datagram, NULL);
    }
    for (int datagram = 0; datagram < DATAGRAMS; datagram++) {
        unsigned size = 1 + random_below(datagram % 8 ? 100 : sizeof text);
        struct pbuf *data = pbuf_alloc(PBUF_TRANSPORT, size, PBUF_RAM);
        pbuf_take(data, text, size);
        udp_sendto(sockets[datagram % PORTS], data, &interface.ip_addr, 7000 + random_below(PORTS));
        pbuf_free(data);
        deliver_all();
    }
    REQUIRE(received == DATAGRAMS);
    return checksum();
}
