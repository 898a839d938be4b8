/* uthash with string keys: chained buckets, rehashing and deletion, all from macros. */
#include "corpus.h"
#include <stdlib.h>
#define uthash_fatal(message) __builtin_trap()
#include <uthash.h>

enum { COUNT = 1200 };
typedef struct { char key[15]; int value; UT_hash_handle hh; } Item;
static Item items[COUNT];

int main(void) {
    uint32_t state = corpus_seed, sum = 0;
    Item *table = NULL, *found;
    for (int i = 0; i < COUNT; i++) {
        for (size_t at = 0; at < sizeof items[i].key; at++) items[i].key[at] = 'a' + (next(&state) >> 20);
        items[i].value = i;
        HASH_ADD(hh, table, key, 6 + i % 9, &items[i]);
    }
    for (int i = 0; i < 3 * COUNT; i++) {
        int which = next(&state) % COUNT;
        HASH_FIND(hh, table, items[which].key, 6 + which % 9, found);
        if (!found) continue;
        sum = mix(sum, found->value);
        if (i % 4 == 0) HASH_DEL(table, found);
    }
    return mix(sum, HASH_COUNT(table));
}
