// Bit-fields and packed structures: odd widths and misaligned members.
#include "digest.h"

struct flags { unsigned a : 1, b : 5; signed c : 7; unsigned d : 19; signed e : 3; _Bool f : 1; };
struct __attribute__((packed)) narrow { signed a : 11; unsigned b : 13; };
struct __attribute__((packed)) spanning { unsigned a : 3; long long b : 61; unsigned long long c : 39; signed d : 17; };
struct __attribute__((packed)) overhanging { unsigned a : 5; unsigned long long b : 64; signed c : 3; };
struct __attribute__((packed)) record { uint8_t tag; uint32_t word; int16_t half; uint64_t wide; float single; double real; };

struct flags flags;
struct narrow narrows[3] = {{-5, 77}, {1000, 8191}};
struct spanning spans[2] = {{5, -3, 0x123456789, -9}};
struct overhanging overhangs[2];
struct record records[3] = {{1, 2, -3, 4, 5.5f, 6.25}};

NOINLINE static void update(uint64_t value, int i) {
    flags.a ^= 1, flags.b += (uint8_t)value, flags.c = (int)(value & 127) - 64, flags.d = value >> 7;
    flags.e = (int)(value & 7) - 4, flags.f = value > 5;
    narrows[i].a = (int)(value & 1023) - 700, narrows[i + 1].b -= (uint16_t)value;
    spans[i].a++, spans[i].b = (int64_t)value >> 3, spans[i].c ^= value, spans[i].d = (int16_t)value;
    overhangs[i].a = value, overhangs[i].b += value, overhangs[i].c = -(int)(value & 3);
    records[i].word += value, records[i].half = (int16_t)value, records[i].wide ^= value;
    records[i].single += 0.5f, records[i].real -= 0.25;
    records[i + 1] = records[i];
}

NOINLINE static void inspect(int i) {
    note(flags.a), note(flags.b), note(flags.c), note(flags.d), note(flags.e), note(flags.f);
    note(narrows[i].a), note(narrows[i].b);
    note(spans[i].a), note64(spans[i].b), note64(spans[i].c), note(spans[i].d);
    note(overhangs[i].a), note64(overhangs[i].b), note(overhangs[i].c);
    note(records[i].tag), note(records[i].word), note(records[i].half), note64(records[i].wide);
    note_float(records[i].single), note_double(records[i].real);
}

int main(void) {
    inspect(opaque(0)), inspect(opaque(1));
    report("initial values");
    EACH64(value) update(value, value_at & 1), inspect(0), inspect(1);
    report("updates");
}
