// string.h and ctype.h against glibc's, at every alignment.
#include "check.h"
#include <ctype.h>
#include <strings.h>

enum { ROOM = 160, SECOND = 96 };

static intptr_t itself(intptr_t value) { return value; }
static intptr_t sign_of(intptr_t value) { return (value > 0) - (value < 0); }
static intptr_t truth_of(intptr_t value) { return value != 0; }

// Runs both versions on the same bytes, and compares the results and the bytes.
#define COMPARE(name, essence, ...)                                                            \
    do {                                                                                       \
        OURS(name);                                                                            \
        memcpy(memory, before, ROOM);                                                          \
        intptr_t expected = essence((intptr_t)(name)(__VA_ARGS__));                            \
        memcpy(after, memory, ROOM), memcpy(memory, before, ROOM);                             \
        CHECK(essence((intptr_t)our_##name(__VA_ARGS__)) == expected && !memcmp(memory, after, ROOM), \
              #name " in round %d", round);                                                    \
    } while (0)

int main(void) {
    static char memory[ROOM], before[ROOM], after[ROOM];
    OURS(strtok); OURS(strdup); OURS(free);
    for (int round = 0; round < 40000; round++) {
        size_t first = random_below(8), second = SECOND + random_below(8), n = random_below(40);
        for (int i = 0; i < ROOM; i++) before[i] = "abAB\xe9"[random_below(5)];
        if (random_below(2)) memcpy(before + second, before + first, random_below(40));
        before[first + random_below(40)] = before[second + random_below(random_below(2) ? 4 : 40)] = '\0';
        char *a = memory + first, *b = memory + second, *near = memory + random_below(16);
        int c = "aB\xe9z"[random_below(5)];

        COMPARE(memcpy, itself, a, b, n); COMPARE(memmove, itself, a, near, n); COMPARE(memset, itself, a, c, n);
        COMPARE(memcmp, sign_of, a, b, n); COMPARE(bcmp, truth_of, a, b, n); COMPARE(memchr, itself, a, c, n);
        COMPARE(strlen, itself, a); COMPARE(strnlen, itself, a, n);
        COMPARE(strcpy, itself, a, b); COMPARE(stpcpy, itself, a, b); COMPARE(strncpy, itself, a, b, n);
        COMPARE(strcat, itself, a, b); COMPARE(strncat, itself, a, b, n); COMPARE(strxfrm, itself, a, b, 41);
        COMPARE(strcmp, sign_of, a, b); COMPARE(strncmp, sign_of, a, b, n); COMPARE(strcoll, sign_of, a, b);
        COMPARE(strcasecmp, sign_of, a, b); COMPARE(strncasecmp, sign_of, a, b, n);
        COMPARE(strchr, itself, a, c); COMPARE(strrchr, itself, a, c); COMPARE(strstr, itself, a, b);
        COMPARE(strspn, itself, a, b); COMPARE(strcspn, itself, a, b); COMPARE(strpbrk, itself, a, b);

        char *copy = our_strdup(a), *ours = our_strtok(copy, b), *theirs = strtok(a, b);
        for (; ours && theirs; ours = our_strtok(NULL, b), theirs = strtok(NULL, b)) CHECK(!strcmp(ours, theirs), "%s", ours);
        CHECK(!ours && !theirs, "tokens in round %d", round);
        our_free(copy);
    }
    for (int round = EOF; round < 256; round++) {
        COMPARE(isalnum, truth_of, round); COMPARE(isalpha, truth_of, round); COMPARE(isblank, truth_of, round);
        COMPARE(iscntrl, truth_of, round); COMPARE(isdigit, truth_of, round); COMPARE(isgraph, truth_of, round);
        COMPARE(islower, truth_of, round); COMPARE(isprint, truth_of, round); COMPARE(ispunct, truth_of, round);
        COMPARE(isspace, truth_of, round); COMPARE(isupper, truth_of, round); COMPARE(isxdigit, truth_of, round);
        COMPARE(tolower, itself, round); COMPARE(toupper, itself, round); COMPARE(ffs, itself, round);
    }
}
