// The engine module for all variants is never asked about the international game, which alone has
// named shots. This keeps their recognisers out of it.
#include "tactics/shots.h"

ThemeSet recognise_shots(const Story *story) {
    (void)story;
    return 0;
}
