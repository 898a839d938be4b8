// Frames that are huge, over-aligned or sized at run time.
#include "digest.h"

NOINLINE static void fill(uint8_t *bytes, int size, int step) {
    for (int i = 0; i < size; i += step) bytes[i] = i * 7 + size;
}

NOINLINE static void scan(const uint8_t *bytes, int size, int step) {
    for (int i = 0; i < size; i += step) note(bytes[i]);
}

NOINLINE static void note_misalignment(const void *address, unsigned alignment) {
    const void *volatile hidden = address;
    note((uintptr_t)hidden % alignment);
}

NOINLINE int huge(int a, int b, int c, int d, int e, int f, int g, int h, int i, int j) {
    volatile int before = a + j;
    uint8_t bytes[70001], more[5000];
    volatile int after = i;
    fill(bytes, sizeof bytes, 1000), fill(more, sizeof more, 499);
    scan(bytes, sizeof bytes, 1000), scan(more, sizeof more, 499);
    return before + after + bytes[70000] + b + c + d + e + f + g + h + j;
}

NOINLINE static void matrix(int rows, int columns) {
    int64_t cells[rows][columns];
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) cells[r][c] = r * 100 - c;
    for (int c = 0; c < columns; c++) note64(cells[opaque(c % rows)][c]);
    note(sizeof cells);
}

// Overflows any likely stack unless each array is released.
NOINLINE static void array_in_loop(int size) {
    for (int i = 0; i < 2000; i++) {
        uint8_t bytes[size + i % 3];
        fill(bytes, size, size - 1), scan(bytes, size, size - 1);
    }
}

NOINLINE static void accumulate_allocas(int count) {
    uint8_t *blocks[8];
    for (int i = 0; i < count; i++) fill(blocks[i] = __builtin_alloca(i * 5 + 1), i * 5 + 1, 1);
    note(huge(1, 2, 3, 4, 5, 6, 7, 8, count, 10));
    for (int i = 0; i < count; i++) scan(blocks[i], i * 5 + 1, 1);
}

NOINLINE static void over_aligned(int depth) {
    _Alignas(64) uint8_t line[10];
    _Alignas(256) uint8_t page[3];
    uint8_t varying[depth + 1];
    fill(line, 10, 1), fill(page, 3, 1), fill(varying, depth + 1, 1);
    note_misalignment(line, 64), note_misalignment(page, 256);
    if (depth) over_aligned(depth - 1);
    scan(line, 10, 1), scan(page, 3, 1), scan(varying, depth + 1, 1);
}

int main(void) {
    note(huge(opaque(1), 2, 3, 4, 5, 6, 7, 8, 9, opaque(10)));
    report("huge");
    matrix(opaque(3), opaque(7)), array_in_loop(opaque(20000));
    report("variable-length arrays");
    accumulate_allocas(opaque(8));
    report("alloca");
    over_aligned(opaque(4));
    report("over-aligned");
}
