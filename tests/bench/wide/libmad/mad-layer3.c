/* Decodes MP3 frames whose side information is valid and whose Huffman codes are random. */
#include "decode.h"

/* 192 kbit/s of mid/side stereo at 48 kHz. */
enum { FRAMES = 5, FRAME_SIZE = 576 };

static void put_granule(int has_short_blocks) {
    put_bits(1070, 12); /* Bits of data */
    put_bits(90, 9);    /* Pairs of large values */
    put_bits(170, 8);   /* Gain */
    put_bits(8, 4);     /* Widths of the scale factors */
    put_bits(has_short_blocks, 1);
    if (has_short_blocks) {
        put_bits(2 << 1, 3); /* The type of block, not mixed */
        put_bits(12, 5);     /* Huffman tables */
        put_bits(7, 5);
        put_bits(0, 9); /* Gains of the windows */
    } else {
        put_bits(15, 5); /* Huffman tables */
        put_bits(10, 5);
        put_bits(5, 5);
        put_bits(7, 4); /* Bounds of their regions */
        put_bits(4, 3);
    }
    put_bits(0, 3);
}

int main(void) {
    random_bytes(file, FRAMES * FRAME_SIZE);
    for (int frame = 0; frame < FRAMES; frame++) {
        bit_position = frame * FRAME_SIZE * 8;
        put_bits(0xfffbb460, 32);
        put_bits(0, 20); /* No bit reservoir, and no shared scale factors */
        for (int granule = 0; granule < 4; granule++) put_granule(frame == 2);
    }
    return decode(FRAMES, FRAME_SIZE);
}
