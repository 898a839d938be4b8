#include <stdio.h>

#define COMMAND(n) __attribute__((used, section("commands"))) static const short command##n = n;
COMMAND(1)
const int between = 9;
COMMAND(2)
extern const short __start_commands[], __stop_commands[];
extern const short __start_absent[] __attribute__((weak));

__attribute__((section("counters"))) int first_counter = 1;
extern int __start_counters[], __stop_counters[];

__attribute__((section("fast"), noinline)) int quick(int x) { return x + 1; }
extern char __start_fast[], __stop_fast[];

static int is_fast(int (*function)(int)) {
    char *volatile address = (char *)function;
    return address >= __start_fast && address < __stop_fast;
}
int quicker(int), slow(int);

int main(void) {
    for (const short *command = __start_commands; command != __stop_commands; command++) printf("%d ", *command);
    printf("%d\n", __start_absent == 0);
    for (int *counter = __start_counters; counter != __stop_counters; counter++) printf("%d ", *counter);
    printf("%d %d %d\n", is_fast(quick), is_fast(slow), is_fast(quicker));
}
