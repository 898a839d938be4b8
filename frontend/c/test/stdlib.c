// Sorting, searching, random numbers and exit handlers.
#include "check.h"

OURS(qsort); OURS(bsearch); OURS(rand); OURS(srand); OURS(atexit);
void our___mdlc_run_atexit(void);

static size_t element_size;
static int compare_bytes(const void *a, const void *b) { return memcmp(a, b, element_size); }

static void check_sort(void) {
    static char ours[300 * 13], theirs[sizeof ours];
    size_t count = random_below(300), size = element_size = 1 + random_below(13), variety = 1 + random_below(9);
    for (size_t i = 0; i < count * size; i++) ours[i] = theirs[i] = random_below(variety);
    our_qsort(ours, count, size, compare_bytes);
    qsort(theirs, count, size, compare_bytes);
    CHECK(!memcmp(ours, theirs, count * size), "%zu of %zu bytes", count, size);
    for (size_t i = 0; i < count; i++) {
        char *found = our_bsearch(theirs + i * size, ours, count, size, compare_bytes);
        CHECK(found && !compare_bytes(found, theirs + i * size), "element %zu", i);
    }
    CHECK(!our_bsearch("absent element", ours, count, size, compare_bytes), "a missing key");
}

// McIlroy's adversary settles each key as late as it can, which makes any plain quicksort quadratic.
enum { KEYS = 1 << 13, UNSETTLED = KEYS };
static int keys[KEYS], settled, candidate, comparisons;

static int compare_adversely(const void *left, const void *right) {
    int a = *(const int *)left, b = *(const int *)right;
    comparisons++;
    if (keys[a] == UNSETTLED && keys[b] == UNSETTLED) keys[a == candidate ? a : b] = settled++;
    candidate = keys[a] == UNSETTLED ? a : keys[b] == UNSETTLED ? b : candidate;
    return keys[a] - keys[b];
}

static void check_worst_case(void) {
    static int order[KEYS];
    for (int i = 0; i < KEYS; i++) order[i] = i, keys[i] = UNSETTLED;
    our_qsort(order, KEYS, sizeof *order, compare_adversely);
    for (int i = 1; i < KEYS; i++) CHECK(keys[order[i - 1]] <= keys[order[i]], "position %d", i);
    CHECK(comparisons < 5 * 13 * KEYS, "%d comparisons", comparisons);
}

static int calls;
static void first_handler(void) { calls = calls * 10 + 1; }
static void second_handler(void) { calls = calls * 10 + 2; }

int main(void) {
    for (int round = 0; round < 2000; round++) check_sort();
    check_worst_case();
    for (int round = 0; round < 200; round++) {
        for (int i = 0; i < 100; i++) CHECK(our_rand() == rand(), "round %d", round);
        unsigned seed = tricky_bits();
        our_srand(seed), srand(seed);
    }
    our_atexit(first_handler), our_atexit(second_handler);
    our___mdlc_run_atexit();
    CHECK(calls == 21, "%d", calls);
}
