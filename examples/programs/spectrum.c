/* Mixes two tones, and finds them again with a fixed-point Fourier transform. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { SAMPLES = 64, BINS = 8, HERTZ_PER_BIN = 125 };

static int16_t sine[SAMPLES], cosine[SAMPLES], signal[SAMPLES];

/* Turns a Q14 vector once round the circle. */
static void fill_tables(void) {
    enum { COS_STEP = 16305, SIN_STEP = 1606 };
    int x = 1 << 14, y = 0;
    for (int i = 0; i < SAMPLES; i++) {
        cosine[i] = x;
        sine[i] = y;
        x = (cosine[i] * COS_STEP - sine[i] * SIN_STEP) >> 14;
        y = (cosine[i] * SIN_STEP + sine[i] * COS_STEP) >> 14;
    }
}

/* Not inlined, so that it is easy to find in the assembly. */
__attribute__((noinline)) int correlate(const int16_t *samples, const int16_t *wave, unsigned bin) {
    int sum = 0;
    for (unsigned i = 0; i < SAMPLES; i++) sum += samples[i] * wave[i * bin % SAMPLES];
    return sum;
}

int main(void) {
    fill_tables();
    for (int i = 0; i < SAMPLES; i++) signal[i] = sine[2 * i % SAMPLES] / 16 + cosine[5 * i % SAMPLES] / 32;
    for (int bin = 1; bin <= BINS; bin++) {
        int real = abs(correlate(signal, cosine, bin)), imaginary = abs(correlate(signal, sine, bin));
        int magnitude = real > imaginary ? real + imaginary / 2 : imaginary + real / 2;
        int length = (magnitude + (1 << 23)) >> 24;
        printf("%4d Hz |%.*s\n", bin * HERTZ_PER_BIN, length, "################################");
    }
    return 0;
}
