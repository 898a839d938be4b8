// A sieve and a checksum, which between them use every unit of the core.
#include <stdio.h>
#include <stdlib.h>

enum { LIMIT = 200 };

static unsigned char is_composite[LIMIT];
static short primes[LIMIT];

static void say_goodbye(void) { puts("done"); }

int main(void) {
    atexit(say_goodbye);
    int count = 0;
    unsigned checksum = 1;
    for (int n = 2; n < LIMIT; n++) {
        if (is_composite[n]) continue;
        primes[count++] = (short)n;
        checksum = checksum * 2654435761u + (unsigned)n;
        for (int multiple = n * n; multiple < LIMIT; multiple += n) is_composite[multiple] = 1;
    }
    printf("%d primes below %d, the last being %d\n", count, LIMIT, primes[count - 1]);
    printf("checksum %08x\n", checksum);
    return 0;
}
