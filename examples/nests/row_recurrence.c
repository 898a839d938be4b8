/* A first-order recurrence along each row, which binds the inner loop. */
#include "nests.h"

float state[40][48], decay[40][48];

NEST scan(int rows, int columns) {
    for (int i = 0; i < rows; i++)
        for (int j = 1; j < columns; j++) state[i][j] += decay[i][j] * state[i][j - 1];
}

static void initialise(void) {
    FILL_FLOATS(state);
    FILL_FLOATS(decay);
}

static void call_nest(void) { scan(given(38), given(48)); }

static void record_outputs(void) { RECORD(state); }

int main(void) { return run(0xb66931ef); }
