// Why moves are refused.
#include "support.h"

static const struct {
    const char *fen;
    const char *move;
    const char *reason;
} REFUSALS[] = {
    {"W:W28,45:B23,1", "45-40", "capture-required"},
    {"W:W31,35:B18,27,K30", "35x24", "capture-more"},
    {"W:W31:B18,27", "31x22", "capture-incomplete"},
    {"W:W28:B1", "28-33", "man-backward"},
    {"W:W28:B1", "28-17", "man-too-far"},
    {"W:W28:B1", "28-18", "not-diagonal"},
    {"W:W28,22:B1", "28-22", "occupied"},
    {"W:WK46,37:B1", "46-28", "blocked"},
    {"W:W28:B1", "1-6", "not-your-piece"},
    {"W:W28:B1", "30-25", "no-piece"},
    {"B:W50:B23", "23-19", "man-backward"},
    {"W:W28,22:B1", "28x17", "blocked"},
    {"W:WK46:B32,37", "46x28", "blocked"},
    {"W:W37:B28", "37x23", "man-too-far"},
    {"W:W28:B1", "28-28", "not-diagonal"},
    {"W:W28:B1,23", "28x19x28", "jumped-twice"},
    {"W:WK46:B7,8,17,28,29", "46x19x2x11x33", "jumped-twice"},
    {"W:WK46:B7,8,17,28,29", "46x33", "jumped-twice"},
    {"W:WK46:B7,8,17,28,29", "46x11", "capture-incomplete"},
    {"W:WK46:B13,28", "46x23", "capture-more"},
    {"W:W35,36:B13,20,22,30,31", "35x15", "capture-more"},
};

TEST(each_refusal_names_its_rule) {
    for (int i = 0; i < LENGTH(REFUSALS); i++)
        expect(text("{'op':'state','fen':'%s','moves':['%s']}", REFUSALS[i].fen, REFUSALS[i].move),
               text("{'ok':false,'error':{'code':'illegal-move','index':0,'reason':'%s'}}",
                    REFUSALS[i].reason));
}

TEST(the_candidates_show_the_rule) {
    expect("{'op':'state','fen':'W:W31,35:B18,27,K30','moves':['35x24']}",
           "{'error':{'candidates':[{'path':[31,22,13]}]}}");
    expect("{'op':'state','moves':['32-28','19-24','28-32']}",
           "{'error':{'index':2,'candidates':[{'text':'28-22'},{'text':'28-23'}]}}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_refusal_names_its_rule),
        cmocka_unit_test(the_candidates_show_the_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
