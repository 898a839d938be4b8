__attribute__((common, aligned(64))) int buffer[40];
__attribute__((common)) int beaten;
int given = 5;

void fill(void) {
    for (int i = 0; i < 40; i++) buffer[i] = 99;
}
