#include <stdio.h>

__attribute__((weak)) int other = 5;
extern int real;
int setting = 2;
int tick(void), tick_too(void), handler(void), first_fallback(void), read_settings(void), call_replaced(void);
int replaced(void) { return 77; }
int fallback(void) { return 20; }

int (*volatile functions[])(void) = {tick, tick_too, handler};
int *volatile variables[] = {&real, &other};

int main(void) {
    printf("%d %d\n", other, variables[0] == variables[1]);
    printf("%d %d\n", functions[0] == functions[1], functions[0] == functions[2]);
    tick();
    printf("%d %d %d\n", tick_too(), read_settings(), call_replaced());
    printf("%d %d\n", fallback(), first_fallback());
}
