#include "tools/match/opponent.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "api/system_clock.h"
#include "notation/hub_text.h"
#include "tools/common/options.h"

enum { LINE_BYTES = 4096 };

static void launch(Opponent *opponent) {
    int to_engine[2];
    int from_engine[2];
    if (pipe(to_engine) != 0 || pipe(from_engine) != 0) quit("Cannot open a pipe");
    opponent->process = fork();
    if (opponent->process < 0) quit("Cannot start %s", opponent->command);
    if (opponent->process == 0) {
        dup2(to_engine[0], STDIN_FILENO);
        dup2(from_engine[1], STDOUT_FILENO);
        close(to_engine[1]);
        close(from_engine[0]);
        execl("/bin/sh", "sh", "-c", opponent->command, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(to_engine[0]);
    close(from_engine[1]);
    opponent->to_engine = fdopen(to_engine[1], "w");
    opponent->from_engine = fdopen(from_engine[0], "r");
    if (!opponent->to_engine || !opponent->from_engine) quit("Out of memory");
}

// Sends what is pending, reads up to a line that begins with `answer`, and returns the rest of it.
static Cursor await(Opponent *opponent, const char *answer, char line[LINE_BYTES]) {
    fflush(opponent->to_engine);
    while (fgets(line, LINE_BYTES, opponent->from_engine)) {
        Cursor text = cursor_over(line);
        Cursor word;
        take_hub_word(&text, &word);
        if (hub_word_is(word, answer)) return text;
        if (hub_word_is(word, "id")) opponent->hub_version = 2;
        if (hub_word_is(word, "error")) quit("%s: %s", opponent->command, line);
    }
    quit("%s ended before it answered \"%s\"", opponent->command, answer);
}

static void send_settings(const Opponent *opponent) {
    for (const char *at = opponent->settings; at && *at;) {
        int length = (int)strcspn(at, ",");
        int name_length = (int)strcspn(at, "=");
        if (name_length >= length) quit("A setting must read name=value: %s", at);
        fprintf(opponent->to_engine,
                opponent->hub_version == 2 ? "set-param name=%.*s value=%.*s\n" : "set %.*s %.*s\n",
                name_length, at, length - name_length - 1, at + name_length + 1);
        at += length + (at[length] == ',');
    }
}

void opponent_start(Opponent *opponent) {
    if (strcmp(opponent->command, "random") == 0) return;
    char line[LINE_BYTES];
    launch(opponent);
    opponent->hub_version = 1;
    fputs("hub\n", opponent->to_engine);
    await(opponent, "wait", line);
    if (opponent->hub_version == 1 && opponent->nodes > 0)
        quit("%s speaks Hub 1, which has no limit on nodes", opponent->command);
    send_settings(opponent);
    fputs("init\n", opponent->to_engine);
    await(opponent, "ready", line);
}

void opponent_new_game(Opponent *opponent, int seed) {
    opponent->random = random_stream((uint64_t)seed, 0);
    opponent->overrun_ms = 0;
    if (!opponent->process) return;
    char line[LINE_BYTES];
    if (opponent->hub_version == 1)
        fputs("new\nping\n", opponent->to_engine);
    else
        fprintf(opponent->to_engine, "set-param name=seed value=%d\nnew-game\nping\n", seed);
    await(opponent, "pong", line); // clearing a table is not part of the first move's time
}

static Cursor ask_hub_1(Opponent *opponent, const Position *start, const Move *moves, int count,
                        double ms, char line[LINE_BYTES]) {
    FILE *engine = opponent->to_engine;
    fprintf(engine, "pos %c%s\n", start->turn == WHITE ? 'w' : 'b',
            write_hub_position(start).text + 1);
    for (int i = 0; i < count; i++)
        fprintf(engine, "move %s\n", write_hub_move(INTERNATIONAL, moves[i]).text);
    if (ms > 0) fprintf(engine, "time %.0f\n", ms);
    if (opponent->depth > 0) fprintf(engine, "depth %.0f\n", opponent->depth);
    fputs("go\n", engine);
    Cursor answer = await(opponent, "move", line);
    Cursor move;
    take_hub_word(&answer, &move);
    return move;
}

static Cursor ask_hub_2(Opponent *opponent, const Position *start, const Move *moves, int count,
                        double ms, char line[LINE_BYTES]) {
    FILE *engine = opponent->to_engine;
    fprintf(engine, "pos pos=%s moves=\"", write_hub_position(start).text);
    for (int i = 0; i < count; i++)
        fprintf(engine, "%s%s", i ? " " : "", write_hub_move(INTERNATIONAL, moves[i]).text);
    fputs("\"\n", engine);
    if (ms > 0) fprintf(engine, "level move-time=%.4f\n", ms / 1000);
    if (opponent->depth > 0) fprintf(engine, "level depth=%.0f\n", opponent->depth);
    if (opponent->nodes > 0) fprintf(engine, "level nodes=%.0f\n", opponent->nodes);
    fputs("go think\n", engine);
    Cursor move;
    find_hub_argument(await(opponent, "done", line), "move", &move);
    return move;
}

Move opponent_move(Opponent *opponent, const Game *game, const Move *moves, int count, double ms) {
    MoveList legal;
    generate_moves(&game->position, &legal);
    if (!opponent->process || legal.count == 1)
        return legal.moves[random_below(&opponent->random, legal.count)];
    char line[LINE_BYTES];
    Position start = start_position(INTERNATIONAL);
    double asked_ms = system_now_ms();
    Cursor answer = (opponent->hub_version == 1 ? ask_hub_1 : ask_hub_2)(opponent, &start, moves,
                                                                         count, ms, line);
    double used_ms = system_now_ms() - asked_ms;
    opponent->used_ms += used_ms;
    opponent->overrun_ms += used_ms - opponent->move_ms;
    opponent->searches++;
    Move move = read_hub_move(answer, &game->position);
    if (!move) quit("%s answered with no legal move: %s", opponent->command, line);
    return move;
}

void opponent_quit(Opponent *opponent) {
    if (!opponent->process) return;
    fputs("quit\n", opponent->to_engine);
    fclose(opponent->to_engine);
    waitpid(opponent->process, NULL, 0);
    fclose(opponent->from_engine);
}
