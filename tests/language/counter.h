// Each file that includes this has its own copy of these, and the linker keeps one.
extern "C" {
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
}
#include <cstdio>

struct Noisy {
    const char *name;
    Noisy(const char *name) : name(name) { std::printf("%s is made\n", name); }
    ~Noisy() { std::printf("%s is destroyed\n", name); }
};

inline int next_number() {
    static Noisy once("static local");
    static int number;
    return ++number;
}

template <class Type> struct Counter {
    static Type total;
};
inline int first_total() {
    static volatile int calls;
    return 100 * (calls = calls + 1);
}
template <class Type> Type Counter<Type>::total = first_total();

int from_other_file();
