/* Fits a rational function to noisy points, by Levenberg-Marquardt. */
#include "wide.h"
#include <cminpack.h>

enum { POINTS = 60, TERMS = 6 };

static float observed[POINTS], work[POINTS * TERMS + 5 * TERMS + POINTS];

static float model(const float *c, int point) {
    float t = point * (2.0f / POINTS);
    return (c[0] + t * (c[1] + t * (c[2] + t * c[3]))) / (1 + t * t * (c[4] + t * c[5]));
}

static int residuals(void *unused, int points, int terms, const float *c, float *errors, int flag) {
    for (int point = 0; point < points; point++) errors[point] = model(c, point) - observed[point];
    return 0;
}

int main(void) {
    static const float truth[TERMS] = {1, -2, 3, 0.5f, 2, 0.25f};
    for (int round = 0; round < 4; round++) {
        float guess[TERMS] = {1, 1, 1, 1, 1, 1}, errors[POINTS];
        int pivots[TERMS];
        for (int point = 0; point < POINTS; point++) observed[point] = model(truth, point) + random_below(100) * 1e-4f;
        REQUIRE(slmdif1(residuals, NULL, POINTS, TERMS, guess, errors, 1e-4f, pivots, work, LENGTH(work)) > 0);
        digest_bytes(guess, sizeof guess);
    }
    return checksum();
}
