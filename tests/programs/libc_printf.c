// Formatted output, and the calls that clang rewrites it into.
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

static volatile int number = -42;
static const volatile double reals[] = {0, -0.0, 0.5, 2.5, 0.1, -123456.789, 9.9999996, 1e22, 1e-5, 0x1p-1074, INFINITY};

int main(void) {
    int n = number;
    printf("plain\n"), printf("%c", 'x'), printf("%s\n", "y"), fprintf(stdout, "text\n"), fprintf(stdout, "%s", "z\n");
    printf("[%d] [%6d] [%-6d] [%06d] [%+.4d] [% d] [%*d]\n", n, n, n, n, -n, -n, -5, n);
    printf("[%u] [%#x] [%#o] [%hhu] [%hd] [%ld] [%zu] [%.0d]\n", n, n, n, (unsigned char)n, (short)(n * 1000), (long)n, (size_t)-n, 0);
    printf("[%lld] [%llu] [%" PRIX64 "] [%" PRId32 "]\n", n * 123456789012ll, (unsigned long long)n, (uint64_t)n, (int32_t)n);
    printf("[%5s] [%-5s] [%.2s] [%3c] [%%]\n", "ab", "cd", "efgh", 'i');
    for (unsigned i = 0; i < sizeof reals / sizeof *reals; i++) {
        double x = reals[i];
        printf("%f %.0f %12.3e %g %.17g %a %+08.2f\n", x, x, x, x, x, x, x);
    }
    char buffer[8];
    int length = snprintf(buffer, sizeof buffer, "%d%s", n, "truncated");
    printf("%d %s\n%150d\n", length, buffer, n);
    return fflush(stdout);
}
