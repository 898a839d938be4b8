// Uses what the library has of POSIX, in the folder that its argument names. It must print what it does on the host.
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

#define SHOW(value) show(#value, value)

__attribute__((noinline)) static void show(const char *what, long value) {
    printf("%s = %ld %s\n", what, value, value == -1 ? strerror(errno) : "");
}

static char folder[512], file[512], long_name[5000];

static void descriptors(void) {
    SHOW(mkdir(folder, 0700)), SHOW(mkdir(folder, 0700)), SHOW(open(file, O_RDONLY)), SHOW(open(folder, O_WRONLY));
    int fd = open(file, O_RDWR | O_CREAT | O_EXCL, 0600);
    char bytes[8] = "";
    SHOW(write(fd, "abcdef", 6)), SHOW(lseek(fd, -4, SEEK_CUR)), SHOW(read(fd, bytes, 7)), puts(bytes);
    struct stat status;
    SHOW(fstat(fd, &status)), SHOW(status.st_size), SHOW(status.st_mode), SHOW(status.st_nlink);
    SHOW(fchmod(fd, 0640)), SHOW(isatty(fd)), SHOW(close(fd)), SHOW(close(fd)), SHOW(read(fd, bytes, 1));
    SHOW(open(file, O_WRONLY | O_CREAT | O_EXCL, 0600));
    SHOW(utime(file, &(struct utimbuf){.actime = 1000, .modtime = 951782400})), SHOW(stat(file, &status));
    SHOW(status.st_atime), SHOW(status.st_mtime), SHOW(status.st_mode), SHOW(access(file, R_OK)), SHOW(access(file, X_OK));

    fd = open(file, O_WRONLY | O_APPEND | O_TRUNC);
    SHOW(read(fd, bytes, 1));
    FILE *stream = fdopen(fd, "a");
    SHOW(fileno(stream) == fd), fputs("xy", stream), fclose(stream);
    SHOW(chmod(file, 0600)), SHOW(stat(file, &status)), SHOW(status.st_size), SHOW(status.st_mode);
    SHOW(stat(folder, &status)), SHOW(S_ISDIR(status.st_mode)), SHOW(rmdir(folder)), SHOW(errno == ENOTEMPTY);
    SHOW(stat(strcat(file, "/"), &status)), file[strlen(file) - 1] = '\0';
    SHOW(unlink(file)), SHOW(remove(folder)), SHOW(access(folder, F_OK));
    SHOW(open(memset(long_name, 'n', sizeof long_name - 1), O_RDONLY)), SHOW(errno == ENAMETOOLONG);
}

static void options(void) {
    char *words[] = {"tool", "-ab1", "-b", "2", "-xa", "--", "-a", NULL}, *unfinished[] = {"tool", "-b", NULL};
    for (int letter; (letter = getopt(7, words, "ab:")) != -1;) printf("%c %s %d\n", letter, optarg ? optarg : "-", optind);
    SHOW(optind), SHOW(optopt);
    optind = 1;
    SHOW(getopt(2, unfinished, ":b:")), SHOW(optopt);
}

static volatile sig_atomic_t caught;

static void catch(int number) { caught = number; }

static void process(void) {
    SHOW(signal(SIGINT, catch) != SIG_ERR), SHOW(raise(SIGINT)), SHOW(caught);
    SHOW(signal(SIGINT, SIG_IGN) == catch), SHOW(raise(SIGINT)), SHOW(signal(SIGKILL, catch) == SIG_ERR);
    SHOW(getenv("HOME") == NULL), puts(setlocale(LC_ALL, "")), SHOW(setlocale(LC_ALL, "absent") == NULL);
    puts(localeconv()->decimal_point), fputs(ctime(&(time_t){951782400}), stdout);
}

int main(int argc, char **argv) {
    snprintf(folder, sizeof folder, "%s/inner", argv[argc - 1]);
    snprintf(file, sizeof file, "%s/inner/file", argv[argc - 1]);
    descriptors();
    options();
    process();
    return 0;
}
