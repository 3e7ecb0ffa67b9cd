// As rules/international.c does for the generator, this compiles the tree a second time, for the
// international game alone. WebAssembly has a module for that game instead.
#if !defined(DAMIER_VARIANT) && !defined(__wasm__)
#define DAMIER_VARIANT INTERNATIONAL
// NOLINTBEGIN(bugprone-suspicious-include)
#include "ai/evaluation.c"
#include "ai/tree.c"
// NOLINTEND(bugprone-suspicious-include)
#endif
