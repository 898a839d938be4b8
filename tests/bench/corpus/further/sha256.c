/* SHA-256's compression function: rotates and additions on eight words, with a message schedule. */
#include "corpus.h"

static uint32_t constants[64];
static uint8_t message[16384];

static uint32_t right(uint32_t x, int n) { return x >> n | x << (32 - n); }

__attribute__((noinline)) void compress(uint32_t *hash, const uint8_t *block) {
    uint32_t w[64];
    for (int i = 0; i < 16; i++, block += 4) w[i] = (uint32_t)block[0] << 24 | block[1] << 16 | block[2] << 8 | block[3];
    for (int i = 16; i < 64; i++) {
        uint32_t early = w[i - 15], late = w[i - 2];
        w[i] = w[i - 16] + w[i - 7] + (right(early, 7) ^ right(early, 18) ^ early >> 3) +
               (right(late, 17) ^ right(late, 19) ^ late >> 10);
    }
    uint32_t a = hash[0], b = hash[1], c = hash[2], d = hash[3], e = hash[4], f = hash[5], g = hash[6], h = hash[7];
    for (int i = 0; i < 64; i++) {
        uint32_t first = h + (right(e, 6) ^ right(e, 11) ^ right(e, 25)) + ((e & f) ^ (~e & g)) + constants[i] + w[i];
        uint32_t second = (right(a, 2) ^ right(a, 13) ^ right(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        h = g, g = f, f = e, e = d + first, d = c, c = b, b = a, a = first + second;
    }
    hash[0] += a, hash[1] += b, hash[2] += c, hash[3] += d, hash[4] += e, hash[5] += f, hash[6] += g, hash[7] += h;
}

int main(void) {
    uint32_t state = corpus_seed, hash[8];
    for (int i = 0; i < 64; i++) constants[i] = next(&state) * 257;
    for (int i = 0; i < 8; i++) hash[i] = next(&state);
    for (size_t i = 0; i < sizeof message; i++) message[i] = next(&state);
    for (size_t i = 0; i < sizeof message; i += 64) compress(hash, message + i);
    return mix_bytes(0, hash, sizeof hash);
}
