/* wyhash on keys of many lengths and alignments: 128-bit products from 32-bit ones. */
#include "corpus.h"
#include <wyhash/wyhash.h>

static uint8_t data[1024];

int main(void) {
    uint32_t state = corpus_seed, sum = 0;
    for (size_t i = 0; i < sizeof data; i++) data[i] = next(&state);
    for (size_t key = 0; key < 1200; key++) {
        uint64_t hash = wyhash(data + key % 509, key % 173, sum, _wyp);
        sum = mix(mix(sum, (uint32_t)hash), hash >> 32);
    }
    return sum;
}
