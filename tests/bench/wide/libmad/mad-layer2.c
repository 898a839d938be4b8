/* Decodes MPEG-1 Layer II frames with fixed bit allocations, and random scale factors and samples. */
#include "decode.h"

/* 192 kbit/s of stereo at 48 kHz. */
enum { FRAMES = 6, FRAME_SIZE = 576 };

int main(void) {
    random_bytes(file, FRAMES * FRAME_SIZE);
    for (int frame = 0; frame < FRAMES; frame++) {
        bit_position = frame * FRAME_SIZE * 8;
        put_bits(0xfffda400, 32);
        for (int band = 0; band < 27; band++)
            for (int channel = 0; channel < 2; channel++)
                put_bits(band < 11 ? 2 : band < 20, band < 11 ? 4 : band < 23 ? 3 : 2);
        /* One scale factor for each band that has samples, small enough that no sum overflows. */
        for (int part = 0; part < 40; part++) put_bits(2, 2);
        for (int part = 0; part < 40; part++) put_bits(12 + random_below(24), 6);
    }
    return decode(FRAMES, FRAME_SIZE);
}
