#include "notation/square_text.h"

bool take_file(Variant variant, Cursor *text, char *file) {
    // Russian keyboards give the Cyrillic letters that look like a, c and e.
    static const char FILES[] = "abcdefghaceACE";
    static const char LETTERS[] = "a\0b\0c\0d\0e\0f\0g\0h\0"
                                  "\u0430\0\u0441\0\u0435\0\u0410\0\u0421\0\u0415\0";
    int place = reads_letters(variant) ? take_listed(text, LETTERS) : 0;
    if (place) *file = (char)(FILES[place - 1] | 0x20);
    return place;
}

bool take_square_name(Variant variant, Cursor *text, int *number) {
    if (take_number(text, number)) return true;
    Cursor rest = *text;
    char file;
    int rank;
    if (!take_file(variant, &rest, &file) || !take_number(&rest, &rank)) return false;
    Square square = square_at(variant, file - 'a', rank - 1);
    *number = square ? number_of(variant, square) : 0;
    *text = rest;
    return true;
}

bool take_square(Variant variant, Cursor *text, Square *square) {
    Cursor rest = *text;
    int number;
    if (!take_square_name(variant, &rest, &number) || !has_number(variant, number)) return false;
    *square = square_of(variant, number);
    *text = rest;
    return true;
}

char *write_square(Variant variant, char *out, Square square) {
    if (!variant_rules(variant)->lettered)
        return write_small_number(out, number_of(variant, square));
    *out++ = (char)('a' + file_of(variant, square));
    return write_small_number(out, rank_of(variant, square) + 1);
}
