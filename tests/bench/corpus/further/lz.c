/* A byte-oriented LZ77 compressor and its decompressor, with a table-driven CRC and Base64. */
#include "corpus.h"

enum { SIZE = 20000, BUCKETS = 4096 };
static uint8_t plain[SIZE + 8], packed[2 * SIZE], unpacked[SIZE + 8], text[3 * SIZE];
static uint16_t recent[BUCKETS];
static uint32_t remainders[256];

__attribute__((noinline)) int pack(uint8_t *to, const uint8_t *from, int size) {
    uint8_t *start = to;
    for (int at = 0, literals = 0; at <= size;) {
        uint32_t word;
        memcpy(&word, from + at, sizeof word);
        uint16_t *bucket = &recent[word * 2654435761u >> 20];
        int earlier = *bucket, length = 0;
        *bucket = at;
        while (earlier < at && at + length < size && length < 255 && from[earlier + length] == from[at + length]) length++;
        if (length < 4 && literals < 255 && at < size) { literals++, at++; continue; }
        *to++ = literals, *to++ = length, *to++ = at - earlier, *to++ = (at - earlier) >> 8;
        for (; literals; literals--) *to++ = from[at - literals];
        if (at == size) break;
        at += length;
    }
    return to - start;
}

__attribute__((noinline)) void unpack(uint8_t *to, const uint8_t *from, const uint8_t *end) {
    while (from < end) {
        int literals = from[0], length = from[1], distance = from[2] | from[3] << 8;
        for (from += 4; literals--;) *to++ = *from++;
        for (; length--; to++) *to = to[-distance];
    }
}

__attribute__((noinline)) int base64(uint8_t *to, const uint8_t *from, int size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    int length = 0;
    for (int i = 0; i + 2 < size; i += 3) {
        uint32_t bits = from[i] << 16 | from[i + 1] << 8 | from[i + 2];
        for (int shift = 18; shift >= 0; shift -= 6) to[length++] = digits[bits >> shift & 63];
    }
    return length;
}

__attribute__((noinline)) uint32_t crc(const uint8_t *data, int size) {
    uint32_t value = ~0u;
    while (size--) value = remainders[(value ^ *data++) & 255] ^ value >> 8;
    return ~value;
}

int main(void) {
    uint32_t state = corpus_seed;
    for (int i = 0; i < 256; i++) remainders[i] = next(&state) * 251;
    for (int i = 0; i < SIZE; i++) plain[i] = i > 200 && (i & 31) > 8 ? plain[i - 64 - (i >> 5 & 63)] : next(&state) >> 20;
    int size = pack(packed, plain, SIZE);
    unpack(unpacked, packed, packed + size);
    return mix(crc(unpacked, SIZE), crc(text, base64(text, packed, size)));
}
