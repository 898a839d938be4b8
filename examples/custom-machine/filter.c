// An 8-tap filter over a sawtooth. After an edit, remake filter.ll with:
//   clang --target=riscv32-unknown-elf -march=rv32imfd -mabi=ilp32d -O2 -fno-vectorize -fno-slp-vectorize \
//       -fno-unroll-loops -fno-ident -S -emit-llvm filter.c
int printf(const char *format, ...);

enum { TAPS = 8, SAMPLES = 256 };

short taps[TAPS] = {-3, 9, 31, 91, 91, 31, 9, -3};
short samples[SAMPLES + TAPS];

__attribute__((noinline)) int filter(const short *window) {
    int sum = 0;
    for (int tap = 0; tap < TAPS; tap++) sum += window[tap] * taps[tap];
    return sum >> 8;
}

int main(void) {
    for (int at = 0; at < SAMPLES + TAPS; at++) samples[at] = at * 10 % 256 - 128;
    int energy = 0;
    for (int at = 0; at < SAMPLES; at++) {
        int output = filter(samples + at);
        energy += output * output;
    }
    printf("energy %d\n", energy);
    return 0;
}
