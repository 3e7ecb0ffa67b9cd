// The core that the tests link has its assertions on, whatever the build type.
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "rules/game.h"
#include "support.h"

TEST(an_illegal_move_aborts) {
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        Game game = {0};
        Position start = start_position(INTERNATIONAL);
        game_start(&game, &start);
        game_play(&game, make_move(square_from_number(31), square_from_number(30), 0));
        _exit(0);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(an_illegal_move_aborts)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
