#include <assert.h>

volatile int answer = 41;

int main(void) {
    assert(answer == 42);
    return 0;
}
