#ifndef __MDLC_STDIO_H
#define __MDLC_STDIO_H

#include <stddef.h>

typedef struct __mdlc_file FILE;

extern FILE *const stdout, *const stderr;
#define stdout stdout
#define stderr stderr

#define EOF (-1)
#define BUFSIZ 128

int printf(const char *__restrict, ...);
int fprintf(FILE *__restrict, const char *__restrict, ...);
int sprintf(char *__restrict, const char *__restrict, ...);
int snprintf(char *__restrict, size_t, const char *__restrict, ...);
int vprintf(const char *__restrict, __builtin_va_list);
int vfprintf(FILE *__restrict, const char *__restrict, __builtin_va_list);
int vsprintf(char *__restrict, const char *__restrict, __builtin_va_list);
int vsnprintf(char *__restrict, size_t, const char *__restrict, __builtin_va_list);

int sscanf(const char *__restrict, const char *__restrict, ...);
int vsscanf(const char *__restrict, const char *__restrict, __builtin_va_list);

int puts(const char *);
int putchar(int);
int fputs(const char *__restrict, FILE *__restrict);
int fputc(int, FILE *);
int putc(int, FILE *);
size_t fwrite(const void *__restrict, size_t, size_t, FILE *__restrict);
int fflush(FILE *);

#endif
