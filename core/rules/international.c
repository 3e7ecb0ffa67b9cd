// A build for all variants compiles the generator a second time, for the international game alone.
// Its files that define DAMIER_VARIANT so call this copy, and so lose no speed.
#ifndef DAMIER_VARIANT
#define DAMIER_VARIANT INTERNATIONAL
// NOLINTBEGIN(bugprone-suspicious-include)
#include "rules/movegen.c"
#include "rules/perft.c"
// NOLINTEND(bugprone-suspicious-include)
#endif
