// mdlc header media.mdl -o media.h && mdlc run media.c -m media.mdl
#include "media.h"
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

__attribute__((noinline)) int mix(int a, int b) {
    long long sum = (long long)a + b;
    return sum > INT_MAX ? INT_MAX : sum < INT_MIN ? INT_MIN : (int)sum;
}

__attribute__((noinline)) int distance(const unsigned char *a, const unsigned char *b, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) sum += abs(a[i] - b[i]);
    return sum;
}

__attribute__((noinline)) unsigned blend(unsigned pixel, unsigned other) { return __mdl_average4(pixel, other); }

int main(void) {
    static const unsigned char row[] = {10, 200, 30, 90, 0}, next[] = {12, 100, 30, 95, 255};
    printf("%d %d %d %08x\n", mix(2000000000, 2000000000), mix(-5, 3), distance(row, next, 5), blend(0xff004080, 0xff102081));
}
