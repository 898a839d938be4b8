/* Parses a stream of HTTP requests, which arrives in pieces. */
#include "wide.h"
#include <http_parser.h>

static char stream[8000];

static int on_text(http_parser *parser, const char *text, size_t size) {
    digest_word(size + parser->method);
    return 0;
}

int main(void) {
    static const http_parser_settings settings = {
        .on_url = on_text, .on_header_field = on_text, .on_header_value = on_text, .on_body = on_text};
    char *end = stream;
    for (int pair = 0; pair < 8; pair++) {
        end = expand(end, "GET /$/$.html?$=~#$ HTTP/1.1\r\nHost: $.example\r\nUser-Agent: $/~.~ ($; $)\r\n"
                          "Accept: text/html, */*;q=0.~\r\nCookie: $=$; $=~\r\nConnection: keep-alive\r\n\r\n");
        end = expand(end, "POST /$ HTTP/1.1\r\nHost: $.example\r\nContent-Type: text/plain\r\n"
                          "Transfer-Encoding: chunked\r\n\r\n5\r\nfirst\r\nb\r\nsecond part\r\n0\r\n\r\n");
    }
    for (size_t piece = 100; piece < 1300; piece += 50) {
        http_parser parser;
        http_parser_init(&parser, HTTP_REQUEST);
        for (char *at = stream; at < end; at += piece) {
            size_t size = end - at < piece ? end - at : piece;
            REQUIRE(http_parser_execute(&parser, &settings, at, size) == size);
        }
    }
    return checksum();
}
