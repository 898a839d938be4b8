#include <string.h>

char *strtok_r(char *text, const char *separators, char **rest) {
    if (!text) text = *rest;
    text += strspn(text, separators);
    *rest = text + strcspn(text, separators);
    if (**rest) *(*rest)++ = '\0';
    return *text ? text : NULL;
}

char *strtok(char *text, const char *separators) {
    static char *rest = "";
    return strtok_r(text, separators, &rest);
}
