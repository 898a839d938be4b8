/* An adaptive differential speech coder and decoder: a serial chain of clamps and table look-ups. */
#include "corpus.h"

enum { SAMPLES = 12000, STEPS = 89 };
static int16_t input[SAMPLES], output[SAMPLES], steps[STEPS];
static uint8_t codes[SAMPLES / 2];
static const int8_t moves[8] = {-1, -1, -1, -1, 2, 4, 6, 8};
typedef struct { int predicted, index; } Coder;

static int clamp(int value, int least, int most) { return value < least ? least : value > most ? most : value; }

static void advance(Coder *coder, int code) {
    int step = steps[coder->index], change = step >> 3;
    if (code & 4) change += step;
    if (code & 2) change += step >> 1;
    if (code & 1) change += step >> 2;
    coder->predicted = clamp(coder->predicted + (code & 8 ? -change : change), -32768, 32767);
    coder->index = clamp(coder->index + moves[code & 7], 0, STEPS - 1);
}

__attribute__((noinline)) void encode(uint8_t *to, const int16_t *from, int count) {
    Coder coder = {0, 0};
    for (int i = 0; i < count; i++) {
        int error = from[i] - coder.predicted, code = error < 0 ? 8 : 0, step = steps[coder.index];
        if (error < 0) error = -error;
        for (int bit = 4; bit; bit >>= 1, step >>= 1)
            if (error >= step) code |= bit, error -= step;
        advance(&coder, code);
        if (i & 1) *to++ |= code; else *to = code << 4;
    }
}

__attribute__((noinline)) void decode(int16_t *to, const uint8_t *from, int count) {
    Coder coder = {0, 0};
    for (int i = 0; i < count; i++) {
        advance(&coder, i & 1 ? from[i / 2] & 15 : from[i / 2] >> 4);
        to[i] = coder.predicted;
    }
}

int main(void) {
    uint32_t state = corpus_seed;
    for (int i = 0, step = 7; i < STEPS; i++, step = clamp(step + step / 10 + 1, 0, 32767)) steps[i] = step;
    for (int i = 0, level = 0; i < SAMPLES; i++) input[i] = level = level * 7 / 8 + (int16_t)next(&state) / 16;
    encode(codes, input, SAMPLES);
    decode(output, codes, SAMPLES);
    return mix_bytes(0, output, sizeof output);
}
