#define LENGTH \
    3

volatile int table[LENGTH] = {3, 9, 30};

int main(void) {
    int sum = 0;
    for (int i = 0; i < LENGTH; i++) sum += table[i];
    return sum;
}
