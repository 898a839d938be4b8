/* Sends short messages over a TCP connection within one stack, with its timers running. */
#include "wire.h"
#include <lwip/tcp.h>
#include <lwip/timeouts.h>

static unsigned received;

static err_t on_data(void *unused, struct tcp_pcb *connection, struct pbuf *data, err_t error) {
    REQUIRE(data);
    received += data->tot_len;
    digest_word(pbuf_get_at(data, data->tot_len / 2));
    tcp_recved(connection, data->tot_len);
    pbuf_free(data);
    return ERR_OK;
}

static err_t on_connection(void *unused, struct tcp_pcb *connection, err_t error) {
    tcp_recv(connection, on_data);
    return ERR_OK;
}

int main(void) {
    char text[400];
    make_text(text, sizeof text);
    bring_up();
    struct tcp_pcb *server = tcp_new(), *client = tcp_new();
    REQUIRE(tcp_bind(server, IP_ADDR_ANY, 80) == ERR_OK);
    tcp_accept(tcp_listen(server), on_connection);
    tcp_nagle_disable(client);
    REQUIRE(tcp_connect(client, &interface.ip_addr, 80, on_connection) == ERR_OK);
    deliver_all();
    for (int message = 0; message < 400; message++) {
        REQUIRE(tcp_write(client, text + message % 64 * 4, 8 + random_below(100), TCP_WRITE_FLAG_COPY) == ERR_OK);
        tcp_output(client);
        deliver_all();
        milliseconds += 40;
        sys_check_timeouts();
    }
    REQUIRE(received > 10000);
    digest_word(received);
    return checksum();
}
