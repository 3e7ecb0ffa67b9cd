// What the PDN tests share. Their texts go to the API as they are, quotes included.
#ifndef DAMIER_TESTS_PDN_SUPPORT_H
#define DAMIER_TESTS_PDN_SUPPORT_H

#include "support.h"

// These give the reply, which must be a success; release it with cJSON_Delete.
cJSON *read_pdn(const char *pdn);
cJSON *write_pdn(const cJSON *games);

const cJSON *item_at(const cJSON *object, const char *name);
const char *text_at(const cJSON *object, const char *name);

// `outline` gives each game, parted by ` | `, as those it has of: `Tag=value`, its FEN, its moves
// as they are written back, its result, and `code@line:column` for each problem.
void expect_reading(const char *pdn, const char *outline);

#endif
