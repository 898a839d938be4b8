// The heap, sorting, strings, reading numbers and leaving.
#include "digest.h"
#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static int compare(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }

static void note_text(const char *text) {
    while (*text) note((uint8_t)*text++);
}

static void farewell(void) { puts("exit handler"); }

static void heap(void) {
    uint8_t *blocks[16] = {0};
    for (int round = 0; round < 200; round++) {
        int slot = rand() % COUNT(blocks), size = 1 + rand() % 300;
        if (blocks[slot]) note(blocks[slot][0]);
        if (round % 3) blocks[slot] = realloc(blocks[slot], size);
        else free(blocks[slot]), blocks[slot] = calloc(size, 1), note(blocks[slot][size - 1]);
        memset(blocks[slot], round, size);
    }
    for (int slot = 0; slot < COUNT(blocks); slot++) free(blocks[slot]);
    void *volatile aligned = aligned_alloc(256, 512);
    note((uintptr_t)aligned % 256), free(aligned);
}

static void sorting(void) {
    int values[150];
    for (int i = 0; i < COUNT(values); i++) values[i] = rand() % 400;
    qsort(values, COUNT(values), sizeof *values, compare);
    for (int i = 0; i < COUNT(values); i++) note(values[i]), note(!bsearch(&i, values, COUNT(values), sizeof *values, compare));
}

static void strings(void) {
    static const char *volatile sentence = "The quick, brown fox; 42 jumps";
    char buffer[64], *copy = strdup(sentence);
    for (int offset = opaque(0); offset < 5; offset++)
        for (int size = opaque(0); size < 14; size++) {
            strncpy(buffer, sentence, sizeof buffer - 1), buffer[sizeof buffer - 1] = '\0';
            memmove(buffer + offset, buffer + 4, size), memcpy(buffer + 16 + offset, copy, size);
            note_text(buffer), note(memcmp(buffer, copy, size) < 0), note(strcmp(buffer, copy) > 0);
        }
    note(strstr(copy, "fox") - copy), note(strrchr(copy, 'u') - copy), note(strlen(strcat(strcpy(buffer, copy), copy)));
    for (char *word = strtok(copy, " ,;"); word; word = strtok(NULL, " ,;")) note(toupper(*word)), note(!isdigit(*word));
    free(copy);
}

static void numbers(void) {
    static const char *volatile texts[] = {" -123x", "0x7f", "0.1", "6.02214076e23", "4.9e-324", "99999999999999999999", "none"};
    for (int i = 0; i < COUNT(texts); i++) {
        char *end;
        errno = 0;
        note64(strtoll(texts[i], &end, 0)), note(end - texts[i]), note(errno == ERANGE);
        note_double(strtod(texts[i], &end)), note(end - texts[i]), note_float(strtof(texts[i], NULL));
    }
    div_t parts = div(atoi(texts[0]), opaque(10));
    note(parts.quot), note(abs(parts.rem));
}

int main(void) {
    assert(opaque(1));
    atexit(farewell);
    srand(7);
    heap(), report("heap");
    sorting(), report("sorting");
    strings(), report("strings");
    numbers(), report("numbers");
    exit(0);
}
