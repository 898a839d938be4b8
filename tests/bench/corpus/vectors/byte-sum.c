/* Adds up the bytes of a packet. */
#include "kernel.h"

static _Alignas(8) uint8_t packet[1500];

KERNEL uint32_t add_bytes(const void *data, size_t size) {
    const unsigned char *byte = data;
    uint32_t total = 0;
    do total += *byte++;
    while (--size);
    return total;
}

int main(void) {
    uint32_t sum = 0;
    FILL(packet, 8);
    for (int run = 0; run < 200; run++) sum = sum * 31 + add_bytes(packet + run % 20, 1400 - run);
    return (int)(sum >> 1);
}
