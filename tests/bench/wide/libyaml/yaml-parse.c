/* Parses YAML with block and flow collections into events. */
#include "wide.h"
#include <yaml.h>

static char text[16000];

int main(void) {
    char *end = text;
    for (int record = 0; record < 20; record++)
        end = expand(end, "- name: $ $ $ # $ $\n  sizes: [~, ~, {$: ~}]\n  owner: &$\n    title: \"$ $\\t$\"\n"
                          "    note: '$ $ $'\n  body: |\n    $ $ $ $ $\n    $ $ $ $\n");
    for (int round = 0; round < 3; round++) {
        yaml_parser_t parser;
        yaml_parser_initialize(&parser);
        yaml_parser_set_input_string(&parser, (unsigned char *)text, end - text);
        for (yaml_event_type_t type = YAML_NO_EVENT; type != YAML_STREAM_END_EVENT;) {
            yaml_event_t event;
            REQUIRE(yaml_parser_parse(&parser, &event));
            type = event.type;
            digest_word(type == YAML_SCALAR_EVENT ? event.data.scalar.length : type + event.end_mark.index);
            yaml_event_delete(&event);
        }
        yaml_parser_delete(&parser);
    }
    return checksum();
}
