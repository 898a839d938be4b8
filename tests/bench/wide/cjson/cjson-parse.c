/* Parses, prints and minifies JSON. It has no numbers, whose conversion is the C library's work. */
#include "wide.h"
#include <cJSON.h>

static char text[8000];

int main(void) {
    char *end = expand(text, "[");
    for (int record = 0; record < 20; record++)
        end = expand(end, "{\n  \"title\": \"$ $ $ $\\n$ \\u00e9$ $ $ $\",\n  \"tags\": [\"$ $\", \"$ $\"],\n"
                          "  \"owner\": {\"name\": \"$ \\\"$\\\" $\", \"active\": true}\n},\n");
    expand(end, "null]");
    for (int round = 0; round < 6; round++) {
        cJSON *tree = cJSON_Parse(text);
        REQUIRE(tree);
        char *printed = cJSON_PrintBuffered(tree, sizeof text, 1);
        cJSON_Minify(printed);
        digest_bytes(printed + round * 200, 200);
        cJSON_free(printed);
        cJSON_Delete(tree);
    }
    return checksum();
}
