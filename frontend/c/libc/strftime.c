// Times as text, in the C locale and in UTC.
#define __MDLC_OWN_NAMES
#include <stdbool.h>
#include <string.h>
#include <time.h>

// What does not fit is only counted.
typedef struct {
    char *bytes;
    size_t capacity, length;
} output;

static const char DAYS[][10] = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
static const char MONTHS[][10] = {"January", "February", "March",     "April",   "May",      "June",
                                  "July",    "August",   "September", "October", "November", "December"};
enum { SHORT_NAME = 3, WHOLE_NAME = 10 };

__attribute__((noinline)) static void put(output *out, const char *text, size_t most) {
    for (; most && *text; most--, text++, out->length++)
        if (out->length < out->capacity) out->bytes[out->length] = *text;
}

__attribute__((noinline)) static void put_number(output *out, long long number, int width, char padding) {
    char digits[sizeof "-4294967295"], *end = digits + sizeof digits, *start = end;
    unsigned long magnitude = number < 0 ? -number : number;
    do *--start = '0' + magnitude % 10;
    while (magnitude /= 10);
    if (number < 0) *--start = '-';
    while (end - start < width) *--start = padding;
    put(out, start, end - start);
}

static int days_in(long long year) {
    // The calendar repeats after 400 years.
    int within = year % 400;
    return 365 + (within % 4 == 0 && (within % 100 != 0 || within == 0));
}

// A week of ISO 8601 belongs to the year of its Thursday. Returns its number.
__attribute__((noinline)) static int iso_week(const struct tm *parts, long long *year) {
    int thursday = parts->tm_yday - (parts->tm_wday + 6) % 7 + 3;
    if (thursday < 0) thursday += days_in(--*year);
    else if (thursday >= days_in(*year)) thursday -= days_in((*year)++);
    return thursday / 7 + 1;
}

// The format that a conversion stands for, if it does.
static const char *expansion(char letter) {
    switch (letter) {
    case 'c': return "%a %b %e %H:%M:%S %Y";
    case 'D': case 'x': return "%m/%d/%y";
    case 'F': return "%Y-%m-%d";
    case 'r': return "%I:%M:%S %p";
    case 'R': return "%H:%M";
    case 'T': case 'X': return "%H:%M:%S";
    case 'n': return "\n";
    case 't': return "\t";
    case 'z': return "+0000";
    case 'Z': return "UTC";
    default: return NULL;
    }
}

static bool put_word(output *out, char letter, const struct tm *parts) {
    const char *day = (unsigned)parts->tm_wday < 7 ? DAYS[parts->tm_wday] : "?";
    const char *month = (unsigned)parts->tm_mon < 12 ? MONTHS[parts->tm_mon] : "?";
    switch (letter) {
    case 'a': put(out, day, SHORT_NAME); return true;
    case 'A': put(out, day, WHOLE_NAME); return true;
    case 'b': case 'h': put(out, month, SHORT_NAME); return true;
    case 'B': put(out, month, WHOLE_NAME); return true;
    case 'p': put(out, parts->tm_hour < 12 ? "AM" : "PM", 2); return true;
    case '%': put(out, "%", 1); return true;
    default: return false;
    }
}

static bool put_field(output *out, char letter, const struct tm *parts) {
    long long year = parts->tm_year + 1900LL;
    int week = letter == 'G' || letter == 'g' || letter == 'V' ? iso_week(parts, &year) : 0;
    int of_century = (year % 100 + 100) % 100;
    int width = 2;
    long long number;
    switch (letter) {
    case 'C': number = (year - of_century) / 100; break;
    case 'd': case 'e': number = parts->tm_mday; break;
    case 'g': case 'y': number = of_century; break;
    case 'G': case 'Y': number = year, width = 1; break;
    case 'H': number = parts->tm_hour; break;
    case 'I': number = (parts->tm_hour + 11) % 12 + 1; break;
    case 'j': number = parts->tm_yday + 1, width = 3; break;
    case 'm': number = parts->tm_mon + 1; break;
    case 'M': number = parts->tm_min; break;
    case 'S': number = parts->tm_sec; break;
    case 'u': number = (parts->tm_wday + 6) % 7 + 1, width = 1; break;
    case 'U': number = (parts->tm_yday + 7 - parts->tm_wday) / 7; break;
    case 'V': number = week; break;
    case 'w': number = parts->tm_wday, width = 1; break;
    case 'W': number = (parts->tm_yday + 7 - (parts->tm_wday + 6) % 7) / 7; break;
    default: return false;
    }
    put_number(out, number, width, letter == 'e' ? ' ' : '0');
    return true;
}

// A conversion that is not C's is written as it stands.
static void put_formatted(output *out, const char *format, const struct tm *parts) {
    while (*format) {
        const char *start = format++;
        if (*start == '%') {
            format += *format == 'E' || *format == 'O';
            char letter = *format;
            format += letter != '\0';
            const char *longer = expansion(letter);
            if (longer) put_formatted(out, longer, parts);
            if (longer || put_word(out, letter, parts) || put_field(out, letter, parts)) continue;
        }
        put(out, start, format - start);
    }
}

size_t strftime(char *text, size_t size, const char *format, const struct tm *parts) {
    output out = {.bytes = text, .capacity = size};
    put_formatted(&out, format, parts);
    if (out.length >= size) return 0;
    text[out.length] = '\0';
    return out.length;
}

char *asctime(const struct tm *parts) {
    static char text[sizeof "Thu Jan  1 00:00:00 -2147481748\n"];
    return parts && strftime(text, sizeof text, "%c\n", parts) ? text : NULL;
}

char *ctime(const time_t *seconds) { return asctime(localtime(seconds)); }
