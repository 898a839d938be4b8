// C++ without exceptions. With counter.cpp, it prints what objects.out has.
#include "counter.h"
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <new>

static Noisy global("global");

struct Shape {
    virtual ~Shape() { std::printf("~Shape "); }
    virtual int area() const = 0;
};

struct Named {
    virtual const char *name() const { return "named"; }
};

struct Square : Named, virtual Shape {
    int side;
    explicit Square(int side) : side(side) {}
    ~Square() override { std::printf("~Square "); }
    int area() const override { return side * side; }
    const char *name() const override { return "square"; }
};

struct alignas(64) Line {
    char bytes[64];
};

// The library's other forms of `new` must call this one.
static int allocations;
void *operator new(std::size_t size) { return allocations++, std::malloc(size); }
void operator delete(void *object) noexcept { allocations--, std::free(object); }

template <class Type> __attribute__((noinline)) Type opaque(Type value) {
    volatile Type hidden = value;
    return hidden;
}

static int sum(std::initializer_list<int> numbers) {
    int total = 0;
    for (int number : numbers) total += number;
    return total;
}

// More destructors than `atexit` has room for.
static int destroyed;
template <int number> struct Many {
    ~Many() { destroyed = destroyed == 40 - number ? destroyed + 1 : -100; }
    static void make() {
        Many<number - 1>::make();
        static Many one;
    }
};
template <> void Many<0>::make() {}

int main() {
    std::atexit([] { std::printf("%d destroyed\n", destroyed); });
    Many<40>::make();
    Shape *shape = opaque<Shape *>(new Square(opaque(7)));
    int (Shape::*measure)() const = opaque(0) ? nullptr : &Shape::area;
    std::int32_t *array = opaque(new std::int32_t[opaque(4)]());
    std::printf("%d %d %d ", (shape->*measure)(), int(array[3]), allocations);
    delete shape;
    delete[] array;
    std::printf("%d\n", allocations);

    Line *line = opaque(new Line);
    alignas(Square) char room[sizeof(Square)];
    Named *placed = opaque<Named *>(new (room) Square(2));
    bool fails = !opaque(new (std::nothrow) char[opaque(0x7fff0000)]);
    std::printf("%d %s %d\n", int(std::uintptr_t(line) % 64), placed->name(), fails);
    delete line;

    int first = next_number();
    int second = from_other_file();
    std::printf("%d %d %d %d\n", first, second, Counter<int>::total, sum({1, 2, opaque(3)}));
    using namespace std;
    static_assert(sizeof(sqrt(2.f)) == 4 && sizeof(sqrt(2)) == 8 && sizeof(pow(2.f, 2)) == 8, "");
    printf("%d %d %d\n", int(10 * abs(opaque(-1.5f))), int(sqrt(opaque(49))), isnan(opaque(1.0)) + int(strlen("abc")));
}
