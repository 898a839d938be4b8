// Dense, sparse, narrow and 64-bit switches.
#include "digest.h"

NOINLINE static void dense(int x) {
    switch (x) {
    case -2: note(10); break;
    case -1: note(11); // Falls through.
    case 0: note(digest >> 3); break;
    case 1: return;
    case 2: case 3: note(x * 9); break;
    case 5: digest += 5; break;
    case 6: digest ^= 66; // Falls through.
    default: note(99); break;
    case 7: digest = ~digest; break;
    case 8: note(8), note(x); break;
    }
    note(1);
}

NOINLINE static void sparse(int32_t x) {
    switch (x) {
    case INT32_MIN: note(1); break;
    case -32768: digest += 2; break;
    case -1: digest ^= 3; break;
    case 127: case 128: digest *= 5; break;
    case 65536: note(5), note(6); break;
    case 0x12345678: digest -= 77; break;
    case INT32_MAX: digest = ~digest; break;
    }
}

NOINLINE static void wide(long long x) {
    switch (x) {
    case INT64_MIN: note(1); break;
    case -7: digest += 2; break;
    case 0: digest ^= 3; break;
    case 1: digest *= 7; break;
    case 2: note(4); break;
    case 3: note(5), note(6); break;
    case 0xffffffff: digest -= 9; break;
    case 0x100000000: digest = ~digest; break;
    case 0x100000001: digest >>= 1; break;
    default: note(0);
    }
}

NOINLINE static const char *name_of(uint8_t x) {
    switch (x) {
    case 250: return "ab";
    case 251: return "cd";
    case 252: return "ef";
    case 254: return "gh";
    case 255: return "ij";
    default: return "??";
    }
}

NOINLINE static int is_separator(int8_t c) {
    switch (c) {
    case -3: case 9: case 10: case 13: case 32: case 44: case 59: return 1;
    default: return 0;
    }
}

// Duff's device: the cases enter the middle of a loop.
NOINLINE static void unrolled(int count) {
    int rounds = (count + 3) / 4;
    switch (count % 4) {
    case 0: do { note(rounds);
    case 3: digest += 3;
    case 2: note(2);
    case 1: digest ^= 0x55;
        } while (--rounds > 0);
    }
}

int main(void) {
    for (int x = opaque(-5); x < 12; x++) dense(x);
    EACH32(x) dense((int32_t)x);
    report("dense");
    EACH32(x) sparse((int32_t)x), note(0);
    report("sparse");
    EACH64(x) wide((long long)x), wide((long long)(x + 2));
    report("64 bits");
    for (int x = opaque(0); x < 256; x++) note(name_of(x)[1]), note(is_separator((int8_t)x));
    report("tables and bit tests");
    for (int count = opaque(1); count < 12; count++) unrolled(count);
    report("into a loop");
}
