#include <stdint.h>
#include <stdio.h>

__attribute__((common)) int buffer[2];
volatile int after = 3;
__attribute__((weak)) int beaten = 7;
__attribute__((common)) int given;
void fill(void);

int main(void) {
    fill();
    int *volatile start = buffer;
    printf("%d %d %d %d %d\n", after, buffer[1], (int)((uintptr_t)start % 64), beaten, given);
}
