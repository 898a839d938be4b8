/* Counts the bytes of a text that equal one. */
#include "kernel.h"

static _Alignas(8) uint8_t text[1200];

KERNEL size_t count(const uint8_t *text, size_t length, uint8_t wanted) {
    size_t found = 0;
    for (size_t i = 0; i < length; i++)
        if (text[i] == wanted) found++;
    return found;
}

int main(void) {
    uint32_t sum = 0;
    FILL(text, 4);
    for (int run = 0; run < 200; run++) sum = sum * 31 + count(text + run % 8, 1100 - run, run & 15);
    return (int)(sum >> 1);
}
