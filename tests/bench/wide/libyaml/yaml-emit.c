/* Writes a list of records as YAML, with scalars in each style. */
#include "wide.h"
#include <yaml.h>

static unsigned char output[32000];
static yaml_emitter_t emitter;
static yaml_event_t event;

static void emit(int is_initialised) { REQUIRE(is_initialised && yaml_emitter_emit(&emitter, &event)); }

static void emit_scalar(const char *pattern, yaml_scalar_style_t style) {
    char text[200];
    int length = expand(text, pattern) - text;
    emit(yaml_scalar_event_initialize(&event, NULL, NULL, (yaml_char_t *)text, length, 1, 1, style));
}

int main(void) {
    size_t size;
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output_string(&emitter, output, sizeof output, &size);
    emit(yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING));
    emit(yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 0));
    emit(yaml_sequence_start_event_initialize(&event, NULL, NULL, 1, YAML_BLOCK_SEQUENCE_STYLE));
    for (int record = 0; record < 50; record++) {
        emit(yaml_mapping_start_event_initialize(&event, NULL, NULL, 1, YAML_BLOCK_MAPPING_STYLE));
        for (int style = YAML_PLAIN_SCALAR_STYLE; style <= YAML_FOLDED_SCALAR_STYLE; style++) {
            emit_scalar("$", YAML_ANY_SCALAR_STYLE);
            emit_scalar("$ $ $, $ ~ $ $ $", style);
        }
        emit(yaml_mapping_end_event_initialize(&event));
    }
    emit(yaml_sequence_end_event_initialize(&event));
    emit(yaml_document_end_event_initialize(&event, 0));
    emit(yaml_stream_end_event_initialize(&event));
    digest_bytes(output, size);
    return checksum();
}
