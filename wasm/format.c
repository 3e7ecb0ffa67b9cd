// Stands in for the C library's printf, which is 4 kB of a module's download. It knows strings and
// integers, and traps on anything else; the solver, which writes fractions, does without it.
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    char *text;
    size_t room;
    size_t length; // that the whole would have
} Output;

static void put(Output *output, char character) {
    if (output->length + 1 < output->room) output->text[output->length] = character;
    output->length++;
}

static void put_digits(Output *output, uint64_t value, unsigned base, int fewest) {
    if (value >= base || fewest > 1) put_digits(output, value / base, base, fewest - 1);
    put(output, "0123456789abcdef"[value % base]);
}

// Writes the conversion that begins after a '%', and gives its last character.
static const char *convert(Output *output, const char *at, va_list *arguments) {
    int fewest = 0;
    if (*at == '0')
        for (; *at >= '0' && *at <= '9'; at++)
            fewest = 10 * fewest + *at - '0';
    bool wide = at[0] == 'l' && at[1] == 'l';
    while (*at == 'l' || *at == 'z')
        at++;
    if (*at == 's') {
        for (const char *text = va_arg(*arguments, const char *); *text; text++)
            put(output, *text);
    } else if (*at == 'd') {
        int64_t value = wide ? va_arg(*arguments, int64_t) : va_arg(*arguments, int);
        if (value < 0) put(output, '-');
        put_digits(output, value < 0 ? -(uint64_t)value : (uint64_t)value, 10,
                   fewest - (value < 0));
    } else if (*at == 'u' || *at == 'x') {
        uint64_t value = wide ? va_arg(*arguments, uint64_t) : va_arg(*arguments, unsigned);
        put_digits(output, value, *at == 'x' ? 16 : 10, fewest);
    } else if (*at == 'c') {
        put(output, (char)va_arg(*arguments, int));
    } else if (*at == '%') {
        put(output, '%');
    } else {
        __builtin_trap();
    }
    return at;
}

int vsnprintf(char *restrict text, size_t room, const char *restrict format, va_list arguments) {
    Output output = {text, room, 0};
    va_list rest;
    va_copy(rest, arguments);
    for (const char *at = format; *at; at++) {
        if (*at == '%')
            at = convert(&output, at + 1, &rest);
        else
            put(&output, *at);
    }
    va_end(rest);
    if (room) text[output.length < room ? output.length : room - 1] = '\0';
    return (int)output.length;
}

// Emscripten's sprintf and snprintf all end in one of these three.
int vsniprintf(char *text, size_t room, const char *format, va_list arguments)
    __attribute__((alias("vsnprintf")));
// NOLINTNEXTLINE(bugprone-reserved-identifier)
int __small_vsnprintf(char *text, size_t room, const char *format, va_list arguments)
    __attribute__((alias("vsnprintf")));
