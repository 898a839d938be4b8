__attribute__((used, section("commands"))) static const short command3 = 3;
__attribute__((section("counters"))) int unnamed_counter = 2;

int slow(int x) { return x + 2; }
__attribute__((section("fast"))) int quicker(int x) { return x + 3; }

#pragma clang section data = "counters"
int counter_by_pragma = 3;
