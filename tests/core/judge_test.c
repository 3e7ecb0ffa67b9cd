// Table discipline.
#include "support.h"

static const struct {
    const char *fen;
    const char *attempt;
    const char *faults;
    const char *after;
} ATTEMPTS[] = {
    {"W:W32:B1", "'path':[32,28],'removed':[]", "", "B:W28:B1"},
    {"W:W32,33:B1", "'path':[32,28],'removed':[],'touched':33", "'touched-other-piece'",
     "B:W28,33:B1"},
    {"W:W32,46,41,37:B1", "'path':[32,28],'removed':[],'touched':46", "", "B:W28,37,41,46:B1"},
    {"W:W32:B1", "'path':[32,22],'removed':[]", "'irregular-move'", "B:W22:B1"},
    {"W:W28,45:B1,23", "'path':[45,40],'removed':[]", "'capture-missed'", "B:W28,40:B1,23"},
    {"W:W31,35:B18,27,K30", "'path':[35,24],'removed':[30]", "'capture-short'", "B:W24,31:B18,27"},
    {"W:W28,45:B1,23", "'path':[28,19],'removed':[23,45]", "'removed-own'", "B:W19:B1"},
    {"W:W28:B1,2,23", "'path':[28,19],'removed':[23,2]", "'removed-unjumped'", "B:W19:B1"},
    {"W:W31:B1,18,27", "'path':[31,22,13],'removed':[27]", "'left-on-board'", "B:W13:B1,18"},
    {"W:W36:B1,13,22,31", "'path':[36,27,18,9],'removed':[22,31,13]", "'removed-out-of-order'",
     "B:W9:B1"},
    {"W:W36:B1,13,22,31", "'path':[36,27,18,9],'removed':[13,22,31]", "", "B:W9:B1"},
    {"W:W36:B1,13,22,31", "'path':[36,9],'removed':[31,22,13]", "", "B:W9:B1"},
    {"W:W31:B1,18,27", "'path':[31,22],'removed':[27]", "'capture-short'", "B:W22:B1,18"},
    {"W:W28:B1,23", "'path':[28,19,28],'removed':[23]", "'irregular-move'", "B:W28:B1"},
    {"W:W12:B20", "'path':[12,3],'removed':[]", "'irregular-move'", "B:WK3:B20"},
    {"W:W28,45:B1,23", "'path':[28,19],'removed':[23],'touched':45", "", "B:W19,45:B1"},
    {"W:W28,45:B1,23", "'path':[45,34],'removed':[1],'touched':28",
     "'touched-other-piece','irregular-move','capture-missed','removed-unjumped'", "B:W28,34:B23"},
};

TEST(each_attempt_gets_its_faults_and_the_position_if_it_stands) {
    for (int i = 0; i < LENGTH(ATTEMPTS); i++)
        expect(text("{'op':'judge','fen':'%s',%s}", ATTEMPTS[i].fen, ATTEMPTS[i].attempt),
               text("{'faults':[%s],'fen':'%s','move':%s}", ATTEMPTS[i].faults, ATTEMPTS[i].after,
                    *ATTEMPTS[i].faults ? "null" : "{}"));
}

TEST(the_lifted_pieces_tell_captures_with_the_same_ends_apart) {
    expect("{'op':'judge','fen':'W:WK47:B14,19,29,31,42','path':[47,36],'removed':[42,29,19,31]}",
           "{'faults':[],'move':{'text':'47x38x24x13x36'}}");
}

TEST(what_no_hand_can_do_is_a_bad_request) {
    expect_error("{'op':'judge','path':[37,32]}", "bad-request", "another piece, on square 32");
    expect_error("{'op':'judge','path':[19,23]}", "bad-request", "side to move");
    expect_error("{'op':'judge','path':[32]}", "bad-request", "two squares");
    expect_error("{'op':'judge','path':[32,28],'removed':[32]}", "bad-request", "not there");
    expect_error("{'op':'judge','path':[32,28],'removed':[19,19]}", "bad-request", "not there");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_attempt_gets_its_faults_and_the_position_if_it_stands),
        cmocka_unit_test(the_lifted_pieces_tell_captures_with_the_same_ends_apart),
        cmocka_unit_test(what_no_hand_can_do_is_a_bad_request),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
