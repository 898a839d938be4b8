/* Two passes over each channel, which can be fused: a gain, then the energy. */
#include "nests.h"

int16_t channels[12 * 100];
uint32_t energies[12];

NEST level(int16_t *restrict x, uint32_t *restrict energy, int count, int n, int gain) {
    for (int channel = 0; channel < count; channel++, x += n) {
        uint32_t total = 0;
        for (int i = 0; i < n; i++) x[i] = x[i] * gain >> 8;
        for (int i = 0; i < n; i++) total += x[i] * x[i];
        energy[channel] = total;
    }
}

static void initialise(void) {
    FILL(channels);
}

static void call_nest(void) { level(channels, energies, given(12), given(100), given(200)); }

static void record_outputs(void) { RECORD(channels); RECORD(energies); }

int main(void) { return run(0x0198ce19); }
