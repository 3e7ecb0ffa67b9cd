// Makes each allocation of each kind of request fail in turn. The reply must be `out-of-memory`, or
// the usual one if the memory was not needed, and nothing may leak.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

// A single quote stands for a double one.
static const char *const REQUESTS[] = {
    "{'op':'info'}",
    "{'op':'dance'}",
    "{'op':'state','fen':'?:WK47:BK1','moves':['1-6','47-42',{'setup':'W:W31:B1,18,27'}],"
    "'history':true,'routes':true,'path':[31]}",
    "{'op':'state','fen':'W:WK47:B14,19,29,31,42','moves':['47x36']}",
    "{'op':'state','fen':'W:W51:B1'}",
    "{'op':'judge','fen':'W:W31:B1,18,27','path':[31,22],'removed':[27]}",
    "{'op':'perft','depth':2}",
    "{'op':'search','fen':'W:W31,32:B1,18','depth':2,'lines':2}",
    "{'op':'pdn.read','text':'Title\\n[A \\'1\\'][Result \\'4-6\\'] {a} 1. {b} 32-28! $9 {c} "
    "(33-28 19-25) /FEN \\'W:WK47:B14,19,29,31,42\\'/ 47x36 * [FEN \\'W:W3:B5\\']'}",
    "{'op':'pdn.write','games':[{'tags':{'a':'1\\n'},'comment':'}','moves':[{'text':'32-28',"
    "'nags':[1],'commentBefore':'b','variations':[['33-28']]},{'setup':'W:W46:B5'}]},{}]}",
    "{'op':'pdn.write','games':[{'moves':['32-26']}]}",
    "{'op':'_reviewStep','moves':['32-28',{'setup':'W:W32:B4'}]}",
    "{'op':'_reviewStep','moves':['32-28'],'final':true,'evaluations':[{'score':0,'nodes':1,'pv':['"
    "31-26']},{'score':-99,'nodes':1}]}",
};

static bool is_out_of_memory(const cJSON *reply) {
    const cJSON *code = cJSON_GetObjectItem(cJSON_GetObjectItem(reply, "error"), "code");
    return code && strcmp(code->valuestring, "out-of-memory") == 0;
}

static void starve(const char *request) {
    cJSON *usual = checked_reply(request);
    long refusals = 0;
    cJSON *reply;
    for (long count = 1; (reply = reply_short_of_memory(request, count)); count++) {
        refusals += is_out_of_memory(reply);
        REQUIRE(is_out_of_memory(reply) || cJSON_Compare(reply, usual, /*case_sensitive=*/true));
        cJSON_Delete(reply);
    }
    cJSON_Delete(usual);
    REQUIRE(refusals > 0);
}

int main(void) {
    for (size_t i = 0; i < sizeof REQUESTS / sizeof *REQUESTS; i++) {
        char *request = terminated((const uint8_t *)REQUESTS[i], strlen(REQUESTS[i]));
        for (char *quote = request; (quote = strchr(quote, '\''));)
            *quote = '"';
        fprintf(stderr, "%s\n", request);
        starve(request);
        free(request);
    }
    return EXIT_SUCCESS;
}
