/* Splits URLs into their parts. */
#include "wide.h"
#include <http_parser.h>

int main(void) {
    static const char *const patterns[] = {
        "http://$.example/$/$.html", "https://$:$@$.example:~~/$?$=~&$=$#$", "http://[2001:db8::~]:~/$", "/$/$?$=~"};
    for (int number = 0; number < 40; number++) {
        char text[160];
        size_t length = expand(text, patterns[number % LENGTH(patterns)]) - text;
        for (int round = 0; round < 16; round++) {
            struct http_parser_url url;
            http_parser_url_init(&url);
            REQUIRE(http_parser_parse_url(text, length, 0, &url) == 0);
            digest_word(url.field_set + url.port + url.field_data[round % UF_MAX].len);
        }
    }
    return checksum();
}
