#include "notation/pdn/game_type.h"

enum { LIDRAUGHTS_FROM_POSITION = 99, FIRST_NATIONAL_GAME = 21, FRISIAN_TYPE = 40 };

bool is_unknown(Cursor value) {
    value = trimmed(value);
    return value.at == value.end || is_word(value, "?") || is_word(value, "-");
}

// As in `20` or `20,W,10,10,N2,0`.
int read_game_type(Cursor value) {
    int type;
    int size;
    value = trimmed(value);
    if (is_unknown(value) || take_word(&value, "international") || take_word(&value, "10x10"))
        return GAME_INTERNATIONAL;
    if (!take_number(&value, &type)) return GAME_UNNAMED;
    if (type == LIDRAUGHTS_FROM_POSITION) type = GAME_INTERNATIONAL;
    if (type != GAME_INTERNATIONAL) return type;
    for (int i = 0; i < 2; i++) {
        while (value.at < value.end && !is_digit(*value.at))
            value.at++;
        if (take_number(&value, &size) && size != 10) return size == 8 ? GAME_8X8 : GAME_UNNAMED;
    }
    return type;
}

int read_variant_tag(Cursor value) {
    static const char OTHER_AIM[] = "anti\0los\0give\0suicid\0perd\0weggee\0verlie\0break\0killer\0"
                                    "\u043E\u0434\u0434\u0430\u0432\0";
    // In the order of their numbers.
    static const char NATIONAL[] =
        "engl\0ital\0pool\0span\0russ\0bra\0canad\0portug\0czech\0turk\0thai\0";
    value = trimmed(value);
    if (mentions(value, OTHER_AIM)) return GAME_UNNAMED;
    if (read_game_type(value) == GAME_INTERNATIONAL ||
        mentions(value, "standa\0position\0internation\0normal\0classi\0"))
        return GAME_INTERNATIONAL;
    if (take_listed(&value, "fri\0fry\0")) return FRISIAN_TYPE;
    int place = take_listed(&value, NATIONAL);
    if (place) return FIRST_NATIONAL_GAME + place - 1;
    return mentions(value, "checkers\0americ\0"
                           "8x8\0")
               ? GAME_8X8
               : GAME_NOT_KNOWN;
}
