#include "rules/variant.h"

#include <string.h>

#ifndef DAMIER_VARIANT
const Rules RULES[VARIANT_COUNT] = {
#include "rules/variant_table.h"
};
#endif

bool find_variant(const char *name, Variant *variant) {
    for (Variant i = 0; i < VARIANT_COUNT; i++) {
        if (!is_built(i) || strcmp(variant_rules(i)->name, name) != 0) continue;
        *variant = i;
        return true;
    }
    return false;
}
