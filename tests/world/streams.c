// Uses stdio.h's files in the folder that its argument names. It must print what it does with the host's library.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SHOW(value) show(#value, value)
#define FAILS(condition) (errno = 0, show_failure(#condition, condition))

__attribute__((noinline)) static void show(const char *what, long value) { printf("%s = %ld\n", what, value); }

__attribute__((noinline)) static void show_failure(const char *what, int fails) {
    printf("%s = %d: %s\n", what, fails, strerror(errno));
}

static char first[512], second[512], line[64];

static void modes(void) {
    FAILS(!fopen(first, "r"));
    FAILS(!fopen(first, "z"));
    FILE *file = fopen(first, "w");
    SHOW(fprintf(file, "%-200s|\n", "wide")), SHOW(fputs("two\n", file) >= 0), SHOW(fputc(0x1ff, file));
    SHOW(fwrite("\0end", 2, 2, file)), SHOW(ftell(file));
    FAILS(fgetc(file) == EOF);
    SHOW(!!ferror(file)), clearerr(file), SHOW(ferror(file)), SHOW(fclose(file));
    FAILS(!fopen(first, "wx"));

    file = fopen(first, "a");
    SHOW(ftell(file)), rewind(file), fputs("!\n", file), fclose(file);

    file = fopen(first, "r");
    FAILS(fputc('x', file) == EOF);
    FAILS(fprintf(file, "%300d", 1) < 0);
    clearerr(file);
    while (fgets(line, sizeof line, file)) SHOW(strlen(line));
    SHOW(!!feof(file)), SHOW(ferror(file)), SHOW(ungetc('u', file)), SHOW(feof(file)), SHOW(getc(file)), SHOW(getc(file));
    fclose(file);

    file = fopen(first, "r+");
    SHOW(fgetc(file)), SHOW(fseek(file, 0, SEEK_CUR)), fputs("ID", file), fflush(file), SHOW(fgetc(file));
    rewind(file), puts(fgets(line, 6, file)), SHOW(fgets(line, 1, file) == line), SHOW(line[0]);
    fclose(file);

    file = fopen(first, "a+");
    SHOW(fgetc(file)), fseek(file, 0, SEEK_SET), fputs("tail", file), SHOW(ftell(file)), fclose(file);
}

static void positions(FILE *file) {
    static unsigned char out[5000], in[6000];
    for (size_t at = 0; at < sizeof out; at++) out[at] = at * 7 + at / 256;
    SHOW(fwrite(out, 1, sizeof out, file)), rewind(file);
    SHOW(fread(in, 1, 3, file)), SHOW(ungetc(in[2], file) == in[2]), SHOW(ftell(file));
    SHOW(fread(in + 2, 7, 800, file)), SHOW(memcmp(in, out, 4998)), SHOW(!!feof(file)), SHOW(fread(in, 0, 1, file));
    fpos_t place;
    SHOW(fseek(file, -1030, SEEK_END)), SHOW(feof(file)), SHOW(fgetc(file)), SHOW(fgetpos(file, &place));
    SHOW(fseek(file, 1021, SEEK_CUR)), SHOW(fgetc(file)), SHOW(fsetpos(file, &place)), SHOW(ftell(file)), SHOW(fgetc(file));
    FAILS(fseek(file, -1, SEEK_SET) != 0);
    FAILS(fseek(file, -9000, SEEK_CUR) != 0);
    SHOW(ftell(file)), SHOW(fseek(file, 10, SEEK_END)), SHOW(fputc(1, file));
    SHOW(fseek(file, -2, SEEK_END)), SHOW(fgetc(file)), SHOW(ftell(file)), SHOW(fclose(file));
}

static void scanning(void) {
    FILE *file = tmpfile();
    fprintf(file, "12 -0x1F 017 3.5e2x 0x1.8p1 -inf nan word,rest of it\n123456%c%% %0100d.25 9 text", 0, 7);
    rewind(file);
    int decimal, hexadecimal, taken;
    short octal;
    signed char small;
    long long wide;
    float narrow, infinite, nan;
    double exact;
    char letters[2], *allocated;
    SHOW(fscanf(file, "%d%i%hi%fx%lf%f%f", &decimal, &hexadecimal, &octal, &narrow, &exact, &infinite, &nan));
    SHOW(decimal), SHOW(hexadecimal), SHOW(octal), SHOW(narrow), SHOW(exact), SHOW(infinite < -1e30), SHOW(nan != nan);
    SHOW(fscanf(file, "%d", &decimal)), SHOW(fscanf(file, "%[^,],%*s %ms%n%*[^\n]", line, &allocated, &taken));
    puts(line), puts(allocated), SHOW(taken), free(allocated);
    SHOW(fscanf(file, "%2hhd%3lld%2c %%", &small, &wide, letters)), SHOW(small), SHOW(wide), SHOW(letters[0] + letters[1]);
    SHOW(fscanf(file, "%lf", &exact)), SHOW(4 * exact), SHOW(fscanf(file, " 8")), SHOW(fgetc(file));
    SHOW(fscanf(file, "%3s%s%d", line, line + 8, &decimal)), puts(line), puts(line + 8), SHOW(fscanf(file, "%d", &decimal));
    fclose(file);
}

static void names(void) {
    SHOW(rename(first, second));
    FAILS(rename(first, second) != 0);
    FAILS(remove(first) != 0);
    SHOW(remove(second));
    char temporary[L_tmpnam];
    FILE *file = fopen(tmpnam(temporary), "w");
    fputs("kept\n", file);
    file = freopen(temporary, "r", file);
    SHOW(setvbuf(file, NULL, _IONBF, 0)), SHOW(fgetc(file)), SHOW(ftell(file)), fclose(file), SHOW(remove(temporary));
}

static void standard_streams(void) {
    int number = 0;
    SHOW(scanf("%d", &number)), SHOW(number), SHOW(getchar()), puts(fgets(line, sizeof line, stdin));
    static char rest[300];
    SHOW(fread(rest, 1, sizeof rest, stdin)), SHOW(getchar());
    errno = EDOM;
    perror("said");
    freopen(first, "w", stdout);
    printf("%d ", 1), putchar('2'), puts(" 3"), fclose(stdout);
    freopen(first, "r", stdin);
    fputs(fgets(line, sizeof line, stdin), stderr);
}

int main(int argc, char **argv) {
    SHOW(argc), SHOW(argv[argc] == NULL);
    snprintf(first, sizeof first, "%s/first", argv[1]);
    snprintf(second, sizeof second, "%s/second", argv[1]);
    modes();
    positions(fopen(second, "w+b"));
    positions(tmpfile());
    scanning();
    names();
    standard_streams();
    return 0;
}
