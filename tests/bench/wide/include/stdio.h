/* Adds to mdlc's header the input routines of platform/system.c. */
#pragma once
#include_next <stdio.h>

extern FILE *const stdin;

FILE *fopen(const char *, const char *);
FILE *fdopen(int, const char *);
FILE *freopen(const char *, const char *, FILE *);
int fclose(FILE *);
size_t fread(void *, size_t, size_t, FILE *);
int fgetc(FILE *);
int ungetc(int, FILE *);
int feof(FILE *);
int ferror(FILE *);
#define getc fgetc
