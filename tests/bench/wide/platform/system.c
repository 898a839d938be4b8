/* The libraries name these routines, in code that no driver reaches. This system has no files and no clock. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

FILE *const stdin = NULL;

FILE *fopen(const char *path, const char *mode) { return NULL; }
FILE *fdopen(int descriptor, const char *mode) { return NULL; }
FILE *freopen(const char *path, const char *mode, FILE *file) { return NULL; }
int fclose(FILE *file) { return EOF; }
size_t fread(void *data, size_t size, size_t count, FILE *file) { return 0; }
int fgetc(FILE *file) { return EOF; }
int ungetc(int character, FILE *file) { return EOF; }
int feof(FILE *file) { return 1; }
int ferror(FILE *file) { return 1; }
int open(const char *path, int flags, ...) { return -1; }
int close(int descriptor) { return -1; }
char *getenv(const char *name) { return NULL; }
int gettimeofday(struct timeval *now, void *zone) { return -1; }
int getpid(void) { return 1; }
