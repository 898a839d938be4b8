/* Writes a table with quoted fields, and parses it in pieces. */
#include "wide.h"
#include <csv.h>

static char table[24000];

static void on_field(void *field, size_t size, void *unused) { digest_word(size ? size + *(char *)field : 0); }
static void on_row(int ending, void *unused) { digest_word(ending); }

int main(void) {
    char *end = table, note[100];
    for (int row = 0; row < 80; row++) {
        end = expand(end, "~,$, $ $ ,~.~,,");
        size_t length = expand(note, "$ \"$\", $\n$") - note;
        end += csv_write(end, 200, note, length);
        end = expand(end, "\r\n");
    }
    for (int round = 0; round < 12; round++) {
        struct csv_parser parser;
        REQUIRE(csv_init(&parser, round % 2 ? CSV_STRICT : CSV_APPEND_NULL) == 0);
        for (char *at = table; at < end; at += 512) {
            size_t size = end - at < 512 ? end - at : 512;
            REQUIRE(csv_parse(&parser, at, size, on_field, on_row, NULL) == size);
        }
        csv_fini(&parser, on_field, on_row, NULL);
        csv_free(&parser);
    }
    return checksum();
}
