/* Mixes tracks into one bus: the product of a transposed matrix and a vector. */
#include "nests.h"

int16_t tracks[24 * 96];
int8_t gains[24];
int32_t bus[96];

NEST mix(int32_t *out, const int16_t *in, const int8_t *gain, int count, int length) {
    for (int t = 0; t < count; t++)
        for (int i = 0; i < length; i++) out[i] += in[t * length + i] * gain[t];
}

static void initialise(void) {
    FILL(tracks);
    FILL(gains);
    for (int i = 0; i < 96; i++) bus[i] = i;
}

static void call_nest(void) { mix(bus, tracks, gains, given(24), given(96)); }

static void record_outputs(void) { RECORD(bus); }

int main(void) { return run(0x7f13ff56); }
