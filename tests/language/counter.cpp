#include "counter.h"

int from_other_file() {
    Counter<int>::total += 5;
    return next_number();
}
