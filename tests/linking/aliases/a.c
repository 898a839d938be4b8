int real = 42;
extern int other __attribute__((alias("real")));
int preset = 1;
extern int setting __attribute__((weak, alias("preset")));
extern int unchanged __attribute__((weak, alias("preset")));

int tick(void) {
    static int calls;
    return ++calls;
}
int tick_too(void) __attribute__((alias("tick")));
int handler(void) __attribute__((weak, alias("tick")));
int replaced(void) __attribute__((weak, alias("tick")));

__attribute__((weak)) int fallback(void) { return 10; }
int first_fallback(void) __attribute__((alias("fallback")));

int read_settings(void) { return 10 * setting + unchanged; }
int call_replaced(void) { return replaced(); }
