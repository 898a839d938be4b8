/* The makers of input, and the checksum. They are kept cheap, since their packets count on both sides. */
#include "wide.h"

static uint32_t state = 0x2545f491;
static uint32_t sum;

uint32_t random_word(void) {
    state = state * 1664525 + 1013904223;
    return state ^ state >> 16;
}

unsigned random_below(unsigned bound) { return (random_word() >> 16) * bound >> 16; }

void random_bytes(void *bytes, size_t count) {
    uint8_t *restrict out = bytes;
    for (size_t at = 0; at < count; at++) out[at] = random_word() >> 24;
}

/* The product of two draws favours the start of the list. */
static const char *some_word(void) {
    static const char *const words[64] = {
        "the",     "of",     "and",     "to",       "in",      "that",    "is",       "was",
        "for",     "with",   "as",      "river",    "on",      "by",      "stone",    "from",
        "which",   "light",  "are",     "their",    "window",  "were",    "morning",  "when",
        "harbour", "there",  "signal",  "would",    "garden",  "under",   "engine",   "between",
        "letter",  "winter", "through", "market",   "bridge",  "nothing", "copper",   "village",
        "quiet",   "number", "island",  "question", "yellow",  "journey", "distance", "kitchen",
        "velvet",  "oxygen", "puzzle",  "mountain", "balance", "fortune", "jacket",   "whisper",
        "lantern", "orchid", "thunder", "compass",  "granite", "saffron", "zephyr",   "equinox",
    };
    uint32_t draw = random_word();
    return words[(draw >> 24) * (draw >> 16 & 255) >> 10];
}

void make_text(void *text, size_t count) {
    char *out = text;
    const char *word = some_word();
    for (size_t at = 0; at < count; at++) {
        if (*word) {
            out[at] = *word++;
        } else {
            out[at] = "             ,.\n"[random_word() >> 28];
            word = some_word();
        }
    }
}

void make_speech(int16_t *samples, size_t count) {
    int until_pulse = 0, pitch = 60, loudness = 3000, last = 0, before_last = 0;
    for (size_t at = 0; at < count; at++) {
        int excitation = (int)(random_word() >> 24) - 128;
        if (--until_pulse < 0) {
            pitch = (pitch * 7 + 30 + (int)random_below(70)) / 8;
            loudness = (loudness + (int)random_below(6000)) / 2;
            until_pulse = pitch;
            excitation += loudness;
        }
        /* One resonance, near 600 Hz at 8,000 samples a second. */
        int sample = excitation + ((27 * last - 14 * before_last) >> 4);
        before_last = last;
        last = sample;
        samples[at] = sample;
    }
}

void make_image(uint8_t *restrict pixels, int width, int height, int channels) {
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int shade = ((x + y / 2) & 16 ? 60 : 0) + y + (random_word() >> 29);
            for (int channel = 0; channel < channels; channel++) *pixels++ = shade += x;
        }
    }
}

char *expand(char *text, const char *pattern) {
    for (; *pattern; pattern++) {
        if (*pattern == '$') {
            for (const char *word = some_word(); *word; word++) *text++ = *word;
        } else if (*pattern == '~') {
            *text++ = '1' + random_below(9);
            if (random_below(2)) *text++ = '0' + random_below(10);
        } else {
            *text++ = *pattern;
        }
    }
    *text = 0;
    return text;
}

void digest_word(uint32_t word) {
    sum = (sum ^ word) * 16777619;
    sum ^= sum >> 15;
}

void digest_bytes(const void *bytes, size_t count) {
    const uint8_t *in = bytes;
    uint32_t word = count;
    for (size_t at = 0; at < count; at++) word = word * 33 + in[at];
    digest_word(word);
}

int checksum(void) { return sum; }
