// As POSIX has it: the options end at the first operand.
#include <stdio.h>
#include <string.h>
#include <unistd.h>

char *optarg;
int optind = 1, opterr = 1, optopt;

__attribute__((noinline)) static void complain(const char *program, const char *cause) {
    const char letter[] = {optopt, '\0'};
    const char *parts[] = {program, cause, letter, "'\n"};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) fputs(parts[i], stderr);
}

int getopt(int argc, char *const argv[], const char *options) {
    // What is left of a group such as `-abc`.
    static char *rest;
    if (optind == 0) {
        optind = 1;
        rest = NULL;
    }
    optarg = NULL;
    if (!rest) {
        if (optind >= argc || argv[optind][0] != '-' || !argv[optind][1]) return -1;
        if (!strcmp(argv[optind], "--")) {
            optind++;
            return -1;
        }
        rest = argv[optind] + 1;
    }
    // In glibc a plus asks for this very behaviour.
    options += *options == '+';
    int letter = (unsigned char)*rest++;
    const char *known = letter == ':' ? NULL : strchr(options, letter);
    int takes_argument = known && known[1] == ':';
    if (takes_argument && *rest) optarg = rest;
    if (takes_argument || !*rest) {
        rest = NULL;
        optind++;
    }
    if (known && (!takes_argument || optarg || known[2] == ':')) return letter;
    if (known && optind < argc) {
        optarg = argv[optind++];
        return letter;
    }
    optopt = letter;
    if (*options == ':') return known ? ':' : '?';
    if (opterr) complain(argv[0], known ? ": option requires an argument -- '" : ": invalid option -- '");
    return '?';
}
