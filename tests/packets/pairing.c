// `element` adds a symbol to a register in place, beside a store with which the assembler can make a duplex.
char before[23] = {1}, table[64] = {2};

__attribute__((noinline)) char *element(int index, int *flag) {
    *flag = 0;
    return table + index;
}

int main(void) {
    int flag = 1;
    volatile int index = 5;
    return element(index, &flag) != &table[5] || flag != 0;
}
