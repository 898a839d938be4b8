/* An interface whose packets come back to it, through a queue in memory. */
#include "wide.h"
#include <lwip/init.h>
#include <lwip/ip.h>
#include <lwip/netif.h>

static struct netif interface;
static struct pbuf *queue[64];
static unsigned sent, delivered;
static u32_t milliseconds;

u32_t sys_now(void) { return milliseconds; }

static err_t transmit(struct netif *from, struct pbuf *packet, const ip4_addr_t *to) {
    struct pbuf *copy = pbuf_clone(PBUF_RAW, PBUF_RAM, packet);
    REQUIRE(copy && sent - delivered < LENGTH(queue));
    queue[sent++ % LENGTH(queue)] = copy;
    return ERR_OK;
}

static void deliver_all(void) {
    while (delivered != sent) ip_input(queue[delivered++ % LENGTH(queue)], &interface);
}

static err_t configure(struct netif *added) {
    added->output = transmit;
    added->mtu = 576;
    return ERR_OK;
}

static void bring_up(void) {
    ip4_addr_t address, mask;
    IP4_ADDR(&address, 192, 0, 2, 1);
    IP4_ADDR(&mask, 255, 255, 255, 0);
    lwip_init();
    netif_add(&interface, &address, &mask, &address, NULL, configure, ip_input);
    netif_set_up(&interface);
    netif_set_link_up(&interface);
}
