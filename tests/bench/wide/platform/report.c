/* Under QEMU, the linker puts this round `main`. It writes in hexadecimal what `main` returned, and on Hexagon the
   packets that it took. */

int __real_main(void);
void __mdlc_write(int fd, const void *data, unsigned size);

static unsigned packets_so_far(void) {
#ifdef __hexagon__
    /* QEMU counts packets in the control register c20, for which the assembler has no name. */
    register unsigned count __asm__("r0");
    __asm__ volatile(".word 0x6a14c000" : "=r"(count) : : "memory");
    return count;
#else
    return 0;
#endif
}

int __wrap_main(void) {
    unsigned start = packets_so_far();
    unsigned result = __real_main();
    unsigned report[] = {result, packets_so_far() - start};
    char text[16];
    for (int at = 0; at < 16; at++) text[at] = "0123456789abcdef"[report[at / 8] >> (28 - at % 8 * 4) & 15];
    __mdlc_write(1, text, sizeof text);
    return 0;
}
