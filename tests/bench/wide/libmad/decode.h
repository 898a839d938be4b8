/* Writes the fields of MPEG audio frames, and decodes the frames. */
#include "wide.h"
#include <global.h>
#include <synth.h>

static unsigned char file[8000];
static unsigned bit_position;

static void put_bits(unsigned value, int count) {
    while (count--) {
        unsigned char *byte = &file[bit_position / 8], mask = 0x80 >> bit_position++ % 8;
        *byte = value >> count & 1 ? *byte | mask : *byte & ~mask;
    }
}

static int decode(int frames, int frame_size) {
    static struct mad_stream stream;
    static struct mad_frame frame;
    static struct mad_synth synth;
    mad_stream_init(&stream);
    mad_frame_init(&frame);
    mad_synth_init(&synth);
    mad_stream_buffer(&stream, file, frames * frame_size + MAD_BUFFER_GUARD);
    for (int number = 0; number < frames; number++) {
        REQUIRE(mad_frame_decode(&frame, &stream) == 0);
        mad_synth_frame(&synth, &frame);
        for (int at = 0; at < synth.pcm.length; at += 5) digest_word(synth.pcm.samples[at % 2][at]);
    }
    return checksum();
}
