/* The libraries name these routines, in code that no driver reaches. This system has no files and no clock. They are
   weak, since a C library may have its own. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

#define STAND_IN __attribute__((weak))

STAND_IN FILE *const stdin = NULL;

STAND_IN FILE *fopen(const char *path, const char *mode) { return NULL; }
STAND_IN FILE *fdopen(int descriptor, const char *mode) { return NULL; }
STAND_IN FILE *freopen(const char *path, const char *mode, FILE *file) { return NULL; }
STAND_IN int fclose(FILE *file) { return EOF; }
STAND_IN size_t fread(void *data, size_t size, size_t count, FILE *file) { return 0; }
STAND_IN int fgetc(FILE *file) { return EOF; }
STAND_IN int ungetc(int character, FILE *file) { return EOF; }
STAND_IN int feof(FILE *file) { return 1; }
STAND_IN int ferror(FILE *file) { return 1; }
STAND_IN int open(const char *path, int flags, ...) { return -1; }
STAND_IN int close(int descriptor) { return -1; }
STAND_IN char *getenv(const char *name) { return NULL; }
STAND_IN int gettimeofday(struct timeval *now, void *zone) { return -1; }
STAND_IN int getpid(void) { return 1; }
