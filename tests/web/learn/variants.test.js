// The basics and the rules page are put together for each variant. What they then say in English is
// held to what the core does; course.test.js plays the exercises.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../../wasm/damier.js';
import { VARIANTS } from '../../../wasm/variants.js';
import { linesOf } from '../../../web/app/screens/lessons/answers.js';
import { coursesIn } from '../../../web/app/screens/lessons/course.js';
import {
  differencesOf,
  disputesIn,
  paragraphsOf,
  rulesIn,
} from '../../../web/app/screens/rules/rules.js';
import { isKing, positionOf, sideOf } from '../../../web/board/fen.js';
import { between, cellOf, squareAt, squareName, squaresIn } from '../../../web/board/geometry.js';
import { GameTree } from '../../../web/model/tree.js';
import { messagesOf, wordsFor } from '../../support/words.js';
import { EDITIONS, wordsOfExercise } from './editions.js';

const damier = await load();
const english = wordsFor('en');
const plain = (text) => text.replaceAll('\u00a0', ' ');

/** All that Learn says in a variant: `{ where, text }`, with the `exercise` or `rule` that it stands beside. */
function sentencesIn(edition, words) {
  const t = edition.words(words);
  const lessons = coursesIn(edition).rules.flatMap((lesson) => [
    ...['title', 'rule'].map((part) => ({
      where: lesson.id,
      text: t(`course.${lesson.id}.${part}`),
    })),
    ...lesson.exercises.flatMap((exercise) =>
      Object.entries(wordsOfExercise(words, lesson, exercise)).map(([part, text]) => ({
        where: `${lesson.id}/${exercise.id}.${part}`,
        ...{ text, exercise },
      })),
    ),
  ]);
  const rules = rulesIn(edition).flatMap((rule) =>
    [t(`rules.rules.${rule.name}.title`), ...paragraphsOf(rule.name, edition, t)].map((text) => ({
      ...{ where: rule.name, text, rule },
    })),
  );
  const disputes = disputesIn(edition).map(([name]) => ({
    where: name,
    text: ['question', 'verdict', 'reason']
      .map((part) => t(`rules.disputes.${name}.${part}`))
      .join(' '),
  }));
  const topics = new Set(
    EDITIONS.flatMap((known) => differencesOf(edition, known).map(([is]) => is)),
  );
  const rest = [
    ...[...topics].map((is) => `differs.lines.${is}`),
    'title',
    'source',
    'crowned',
  ].map((key) => ({ where: key, text: t(`rules.${key}`, { game: '' }) }));
  return [...lessons, ...rules, ...disputes, ...rest].map((one) => ({
    ...one,
    text: plain(one.text),
  }));
}

const startOf = ({ variant, fen, moves }) => new GameTree(damier, { variant, fen, moves }).last;
const cellIn = ({ variant }, square, side) => cellOf(square, side, variant);
const kingsTaken = (ply) =>
  ply.move.captures.map((at) => isKing(positionOf(ply.parent).pieces.get(at)));
const isByKing = (ply) => isKing(positionOf(ply.parent).pieces.get(ply.move.from));
const rowsOf = (ply) => ply.move.path.map((at) => cellIn(ply, at, ply.side).row);
const movesAt = (ply) => ply.state.legal.map((move) => ply.follow([move])[0]);
const mustCapture = ({ state }) => state.legal[0]?.captures.length > 0;
const linesIn = (exercise) =>
  linesOf(damier, exercise).map((line) => startOf(exercise).follow(line));
const piecesOf = (ply, side) => [...positionOf(ply).pieces].filter(([, is]) => sideOf(is) === side);

/** Every legal move that is refused, at any of the pupil's turns. */
function refusedIn(exercise) {
  const right = linesIn(exercise).flatMap((line) => line.filter((_, at) => at % 2 === 0));
  return right
    .flatMap(({ parent }) => movesAt(parent))
    .filter(({ fen }) => !right.some((one) => one.fen === fen));
}

const always =
  (holds) =>
  (exercise, ...rest) =>
    linesIn(exercise).every((line) => holds(line, ...rest));
const first = (holds) => always((line, ...rest) => holds(line[0], ...rest));
const whenWrong = (holds) => (exercise) => refusedIn(exercise).every(holds);
const taken = (line, parity) =>
  line.flatMap((ply, at) => (at % 2 === parity ? ply.move.captures : [])).length;
const trades = (given, won) => always((line) => taken(line, 1) === given && taken(line, 0) === won);
const takes = (count) => first(({ move }) => move.captures.length === count);
const wins = always((line) => line.at(-1).state.outcome?.winner === line[0].side);
const most = (exercise) =>
  Math.max(...startOf(exercise).state.legal.map(({ captures }) => captures.length));
const arrowed = (exercise) => startOf(exercise).follow([{ path: exercise.path }])[0];
const named = (exercise, square) => squareName(square, exercise.variant);
/** Whether a king, or else a man, has a capture of one piece that is refused for a reason. */
function isOutranked({ variant, fen }, byKing, reason) {
  const start = startOf({ variant, fen });
  const refusalOf = (path) => damier.call({ op: 'state', variant, fen, moves: [{ path }] }).error;
  return piecesOf(start, start.turn).some(
    ([from, is]) =>
      isKing(is) === byKing &&
      squaresIn(variant).some((to) => refusalOf([from, to])?.reason === reason),
  );
}
const isDrawnIn = (exercise, moves) =>
  startOf({ ...exercise, moves: [] }).state.drawIn?.plies === 2 * moves;

/** Claims about the board beside the words. A check is given what the pattern captures. */
// prettier-ignore
const ON_THE_BOARD = [
  [/^Put a man in the dark corner, at the bottom (\w+)/, ({ variant, squares: [at] }, corner) => {
    const { row, column } = cellOf(at, startOf({ variant }).turn, variant);
    return row === VARIANTS[variant].size - 1 && column === (corner === 'left' ? 0 : row);
  }],
  [/You are 3 men short/, ({ squares }) => squares.length === 3],
  [/Collect the (\d) stars|each of the (\d) stars/, ({ stars }, count) => stars.length === +count],
  [/Jump the last one|nothing left: you win|cannot move: you win|first king wins|Win in one move/, wins],
  [/Only one \w+ man can be taken|only piece that your man may|Only one move is allowed|the one that you may/, (exercise) => startOf(exercise).state.legal.length === 1 && most(exercise) === 1],
  [/One man in front of yours, one behind/, first((ply) => rowsOf(ply)[1] < rowsOf(ply)[0])],
  [/Move without being captured|king somewhere safe/, first((ply) => !mustCapture(ply))],
  [/jumps over yours|guards that way|Ouch! A plain man can take a king/, whenWrong(mustCapture)],
  [/takes you backward/, whenWrong((ply) => movesAt(ply).every((reply) => rowsOf(reply)[1] > rowsOf(reply)[0]))],
  [/a man may go backward|Always look behind you|A king captures backward too/, first((ply) => rowsOf(ply)[1] > rowsOf(ply)[0])],
  [/You can capture\. May you|forgets to capture/, (exercise) => mustCapture(startOf(exercise))],
  [/one man for one|Offer a man, then take back/, trades(1, 1)],
  [/could not refuse|Offer a man|Give (?:one|two|1|away)|Make it take/, always((line) => line.every((ply, at) => at % 2 === 0 || ply.parent.state.legal.length === 1))],
  [/Two men in a single move|Take the 2 men|Jump the 2 men|One man or two|Two on the left|Two men either way|Jump, turn, and jump again/, takes(2)],
  [/Two on the left, two on the right/, (exercise) => linesIn(exercise).length === 2],
  [/Take (?:all )?(\d) men/, first(({ move }, count) => move.captures.length === +count)],
  [/take them all|Take all/, wins],
  [/never jump the same man twice/, ({ variant, fen, path }) => damier.call({ op: 'state', variant, fen, moves: [{ path }] }).error.reason === 'jumped-twice'],
  [/back where you started/, first(({ move }) => move.from === move.to)],
  [/This capture takes 2 men|stop after 2 men/, ({ path }) => path.length === 3],
  [/there are 3 to take|There are 3 on the other side/, (exercise) => most(exercise) === 3],
  [/Play the biggest capture/, (exercise) => takes(most(exercise))(exercise)],
  [/other capture is bigger/, whenWrong(({ move }) => move.captures.length < 3)],
  [/instead of the 2 men/, (exercise) => most(exercise) === 2],
  [/Take the stronger piece|Capture the other one/, first((ply) => String(kingsTaken(ply)) === 'true')],
  [/The man takes more|king could take one piece and the man two/, (board) => (isOutranked(board, true, 'capture-more') || isOutranked(board, true, 'capture-more-value')) && most({ ...board, moves: [] }) === 2 && !movesAt(startOf({ ...board, moves: [] })).some(isByKing)],
  [/whichever you like|king and the man can both capture/, (board) => new Set(movesAt(startOf({ ...board, moves: [] })).map(isByKing)).size === 2],
  [/can each take one man/, (exercise) => isOutranked(exercise, false, 'capture-with-king') && takes(1)(exercise) && first(isByKing)(exercise)],
  [/The one that takes more kings/, first((ply) => String(kingsTaken(ply).sort()) === 'false,true')],
  [/meets the king first/, first((ply) => String(kingsTaken(ply)) === 'true,false')],
  [/2 kings or 3 men/, (exercise) => first((ply) => String(kingsTaken(ply)) === 'true,true')(exercise) && most({ ...exercise, variant: 'international' }) === 3],
  [/now it is a king|Get a king (?:by|without)|crowned, and stops there|capture that makes a king/, always((line) => line.at(-1).move.promotes)],
  [/It only passed through: it is still/, first((ply) => !ply.move.promotes && rowsOf(ply).includes(0))],
  [/That man only passed through/, whenWrong((ply) => !ply.move.promotes && rowsOf(ply).includes(0))],
  [/took the second man from afar/, first((ply) => ply.move.promotes && rowsOf(ply)[1] === 0 && rowsOf(ply)[2] > 2)],
  [/It does not stop on the far row|even without stopping there/, (exercise) => rowsOf(arrowed(exercise)).slice(0, -1).includes(0)],
  [/Its capture ends on the far row/, (exercise) => rowsOf(arrowed(exercise)).at(-1) === 0],
  [/capture with it on your next turn/, always(([one, , two]) => one.move.promotes && isByKing(two) && two.move.captures.length > 0)],
  [/king picks its square/, (exercise) => linesIn(exercise).length > 1],
  [/It lands just behind the man/, first((ply) => Math.abs(rowsOf(ply)[0] - rowsOf(ply)[1]) === 2)],
  [/In the corner, nobody can jump it/, first((ply) => rowsOf(ply).at(-1) === 0 && cellIn(ply, ply.move.to, ply.side).column % (VARIANTS[ply.variant].size - 1) === 0)],
  [/first man you jumped barred the way/, first((ply) => {
    const [end, first] = [ply.move.to, ply.move.captures[0]].map((at) => cellIn(ply, at, 'white'));
    const isOpen = !between(ply.move.to, ply.move.captures[0], ply.variant).some((at) => positionOf(ply.parent).pieces.has(at));
    return isOpen && Math.abs(end.row - first.row) === Math.abs(end.column - first.column);
  })],
  [/Jump straight ahead|in a straight line too/, first((ply) => new Set(ply.move.path.map((at) => cellIn(ply, at, 'white').column)).size === 1)],
  [/capture sideways too/, first((ply) => new Set(rowsOf(ply)).size === 1)],
  [/king (?:moves|has moved) three times in a row\./, (exercise) => startOf(exercise).path().filter((ply) => ply.parent?.turn === 'white' && isByKing(ply)).length === 3],
  [/you have no man left/, (exercise) => piecesOf(startOf(exercise), 'white').every(([, is]) => isKing(is))],
  [/can still move/, whenWrong(({ state }) => state.legal.length > 0)],
  [/would be crowned/, whenWrong(({ state }) => state.legal[0].promotes)],
  [/square behind your man on (\w+)/, first((ply, square) => {
    const [[at]] = piecesOf(ply, ply.side).filter(([one]) => named(ply, one) === square);
    return cellIn(ply, at, ply.side).row === rowsOf(ply)[1] - 1;
  })],
  [/It is (\w+)’s turn/, (exercise, side) => startOf(exercise).turn === side.toLowerCase()],
  [/^(White|Black) (?:is blocked|cannot move|has nothing left), and has (won|lost)/, (exercise, side, end) => (startOf(exercise).state.outcome.winner === side.toLowerCase()) === (end === 'won')],
  [/(white|black) m[ae]n\b/, (exercise, side) => side !== startOf({ variant: exercise.variant }).turn],
  [/same position (\w+) times/, always((line, times) => line.at(-1).path().filter(({ fen }) => fen === line.at(-1).fen).length === { three: 3, four: 4 }[times])],
  [/King against king, (\d) moves each/, ({ moves }, count) => moves.length === 2 * count],
  [/^After (\d+) moves each, it is a draw|^Against a lone king, three kings get (\d+)/, (board, moves) => !board.kind || isDrawnIn(board, moves)],
  [/touched the ringed man, on (\w+)/, (exercise, square) => named(exercise, exercise.touched) === square],
  [/Give one man to take two|Give 1, take 2/, trades(1, 2)],
  [/does not win two men/, whenWrong((ply) => movesAt(ply).some((reply) => !movesAt(reply).some(({ move }) => move.captures.length > 1)))],
  [/Give two men to take three|Two men given, three taken/, trades(2, 3)],
  [/^Not like that\. Offer the man on (\w+)\./, first((ply, square) => named(ply, ply.move.from) === square)],
  [/The game has just begun/, (exercise) => startOf(exercise).path()[0].fen === startOf({ variant: exercise.variant }).fen],
  [/nothing can capture you/, whenWrong((ply) => !mustCapture(ply))],
  [/Give away your last|so that Black takes you|Get yourself captured|where your king will be taken/, wins],
  [/(?:Make it take|Give away) both your men/, trades(2, 0)],
  [/give away all three/, trades(3, 0)],
  [/Give away four men in three moves/, always((line) => line.length === 6 && taken(line, 1) === 4)],
  [/every move must make Black capture/, whenWrong((ply) => !givesAll(ply))],
];

/** Whether every reply must capture, down to the pupil's last man. */
const givesAll = (ply) =>
  mustCapture(ply) &&
  movesAt(ply).every((reply) => reply.state.outcome || movesAt(reply).some(givesAll));

/** A position in letters, as the first player sees it with the dark corner on the left; capitals are kings. */
function probe({ variant, side }, own, other) {
  const { size, mirrored } = VARIANTS[variant];
  const listOf = (text) =>
    text.split(' ').map(([file, rank]) => {
      const column = 'abcdefgh'.indexOf(file.toLowerCase());
      const row = rank < 6 ? size - rank : 8 - rank;
      const square = squareAt(
        { row, column: mirrored ? size - 1 - column : column },
        side,
        variant,
      );
      return file < 'a' ? `K${square}` : square;
    });
  const [us, them] = side === 'white' ? 'WB' : 'BW';
  return startOf({ variant, fen: `${us}:${us}${listOf(own)}:${them}${listOf(other)}` });
}

/** What the core does, found by playing. */
function behaviourOf(edition) {
  const { variant } = edition;
  const at = (own, other) => probe(edition, own, other);
  const counts = (own, other) =>
    String(
      at(own, other)
        .state.legal.map(({ captures }) => captures.length)
        .sort(),
    );
  const start = startOf({ variant });
  const hasKings = !movesAt(at('c7', 'h4'))[0].state.outcome;
  const [passing] = movesAt(at('b6', 'c7 e7'));
  const onKings = (answer) => hasKings && answer();
  const manTakesKing = onKings(() => mustCapture(at('c3', 'D4')));
  return {
    start,
    hasKings,
    manTakesKing,
    backward: mustCapture(at('d4', 'e3')),
    straight: mustCapture(at('c3', 'e3')),
    flies: onKings(() => at('A1', 'h4').state.legal.length > 1),
    majority: !counts('e1', 'd2 b4 f2').includes('1'),
    kingTakenFirst: onKings(() =>
      at(manTakesKing ? 'e3' : 'E3', 'D4 f4').state.legal.every(({ captures }) =>
        isKing(positionOf(at('e3', 'D4 f4')).pieces.get(captures[0])),
      ),
    ),
    kingTakesFirst: onKings(() => movesAt(at('C1 g3', 'b2 f4')).every(isByKing)),
    passes: !passing.move.promotes,
    goesOnAsKing: passing.move.promotes && passing.move.captures.length === 2,
    stuckWins: at('a1', 'b2 c3').state.outcome.winner === edition.side,
    ...onKings(() => at('C1 E1', 'D8 a7').state),
  };
}

/** Claims about the game, wherever they stand. */
// prettier-ignore
const OF_THE_GAME = [
  [/(White|Black) starts/, ({ start }, side) => start.turn === side.toLowerCase()],
  [/(?:has|and) (\d+) men\b/, ({ start }, men) => piecesOf(start, 'white').length === +men],
  [/(?:on|nearest) (one|three|four) rows?/, ({ start }, rows) => new Set(piecesOf(start, 'white').map(([at]) => cellIn(start, at, 'white').row)).size === { one: 1, three: 3, four: 4 }[rows]],
  [/two middle rows stay empty/, ({ start }) => piecesOf(start, 'white').length * 4 === VARIANTS[start.variant].size * (VARIANTS[start.variant].size - 2)],
  [/(?:board of|board has) (\d+)/, ({ start }, cells) => VARIANTS[start.variant].size ** 2 === +cells],
  [/dark corner (?:is (?:always )?on your|on the) (\w+)/, ({ start }, corner) => Boolean(squareAt({ row: VARIANTS[start.variant].size - 1, column: 0 }, start.turn, start.variant)) === (corner === 'left')],
  [/captures forward and backward|backward only to capture|go backward to capture|capture backward\? Yes/, (game) => game.backward],
  [/only forward|never goes backward|capture backward\? No|cannot capture backward/, (game) => !game.backward],
  [/may (?:take|capture) a king\.|plain man can take a king/, (game) => game.manTakesKing],
  [/never (?:takes|captures) a king|capture a king\? No/, (game) => !game.manTakesKing],
  [/only diagonally/, (game) => !game.straight],
  [/capture straight|or straight|straight only to capture/, (game) => game.straight],
  [/as far as it likes[^?]|from (?:afar|a distance)/, (game) => game.flies],
  [/king (?:moves|goes) one square|king jumps a piece next/, (game) => game.hasKings && !game.flies],
  [/must (?:play the one that takes|take as many as)|must take the most|Only the number/, (game) => game.majority],
  [/may play any|You choose among all|most pieces\? No/, (game) => !game.majority],
  [/no priority|Only the number|counts as one piece|When it is equal, the choice|Between equal ones, you choose|before a man\? No/, (game) => !game.kingTakenFirst && !game.kingTakesFirst],
  [/must take the king|takes more kings|as many kings as|most kings/, (game) => game.kingTakenFirst],
  [/king must capture|capture with a king/, (game) => game.kingTakesFirst],
  [/stays a man|still a man|It has to stop there/, (game) => game.passes],
  [/goes on capturing as a king|crown a man\? Yes/, (game) => game.goesOnAsKing],
  [/its move is over|wait for its next turn/, (game) => !game.passes && !game.goesOnAsKing],
  [/cannot move has lost|opponent has no (?:pieces|men) left|capturing or blocking all/, (game) => !game.stuckWins],
  [/take all the other side’s men/, (game) => !game.stuckWins && game.hasKings],
  [/cannot move, has won|you have no pieces left|get rid of all/, (game) => game.stuckWins],
  [/first king wins|first to make a king|and wins the game/, (game) => !game.hasKings],
  [/\b(?:king|kings) (?:slides|moves|captures|counts|goes)|against a lone king/i, (game) => game.hasKings],
  [/Declare a draw/, (game) => game.mayDeclareDraw],
  [/stop and count/i, (game) => game.mayCount],
  [/Turkish|mazette|FMJD/, ({ start }) => start.variant === 'international'],
];

/** A position in which a count runs, by the words that give it. */
// prettier-ignore
const COUNTS = [
  [/(\d+) moves to win with one or two pieces/, 'C1 e1', 'B8'],
  [/(\d+) moves to win with three pieces/, 'C1 e1 g1', 'B8'],
  [/(\d+) moves to win with 2 kings/, 'C1 E1', 'B8'],
  [/(\d+) moves to win with 3 kings/, 'C1 E1 G1', 'B8'],
  [/kings or more.* (\d+) moves/, 'C1 E1 G1 A3', 'B8'],
  [/holds the long diagonal.* (\d+) moves/, 'C1 e1 g1', 'H8'],
  [/three kings get (\d+) moves/, 'A1 E1 G1', 'B8'],
  [/4 or 5 pieces are left in all, (\d+)/, 'C1 e1', 'B8 a7'],
  [/6 or 7 pieces are left in all, (\d+)/, 'C1 e1 g1', 'B8 a7 h6'],
  [/against king is a draw after (\d+)/, 'C1', 'B8'],
];

const met = new Set();

function untrueOf(claims, text, where, check) {
  const untrue = [];
  for (const claim of claims) {
    const found = claim[0].exec(text);
    if (!found) continue;
    met.add(claim);
    if (!check(claim, found.slice(1).filter(Boolean)))
      untrue.push(`${where}: “${text}” ${claim[0]}`);
  }
  return untrue;
}

for (const edition of EDITIONS) {
  const { variant } = edition;
  test(`what Learn says of ${variant} is true`, () => {
    const game = behaviourOf(edition);
    const untrue = sentencesIn(edition, english).flatMap(({ where, text, exercise, rule }) => [
      ...untrueOf(OF_THE_GAME, text, where, ([, holds], found) => holds(game, ...found)),
      ...untrueOf(
        COUNTS,
        text,
        where,
        ([, own, other], [moves]) => probe(edition, own, other).state.drawIn.plies === 2 * moves,
      ),
      ...untrueOf(
        exercise || text.startsWith('Here ') ? ON_THE_BOARD : [],
        text,
        where,
        ([, holds], found) => holds(exercise ?? rule, ...found),
      ),
    ]);
    assert.deepEqual(untrue, []);
  });

  test(`the diagrams of ${variant} show their rules`, () => {
    const lessons = coursesIn(edition).rules.map(({ id }) => id);
    const rules = rulesIn(edition);
    const ends = Object.fromEntries(rules.map((rule) => [rule.name, startOf(rule)]));
    const { board, capture, rafle, crowning, passing, winning, draws, family } = ends;
    for (const { lesson } of rules) assert.ok(!lesson || lessons.includes(lesson), lesson);
    for (const [, rule] of disputesIn(edition)) assert.ok(rule in ends, rule);
    assert.equal(board.path()[0].fen, startOf({ variant }).fen);
    assert.equal(capture.move.captures.length, 1);
    assert.ok(
      rafle.move.captures.length > 2 && crowning.move.promotes && rowsOf(passing).includes(0),
    );
    assert.equal(winning.state.outcome.winner, edition.side);
    assert.ok(!draws || draws.state.outcome.winner === null);
    const { mayDeclareDraw = false, mayCount = false } = behaviourOf(edition);
    const text = family ? paragraphsOf('family', edition, edition.words(english)).join() : '';
    assert.deepEqual([/Declare/.test(text), /and count/.test(text)], [mayDeclareDraw, mayCount]);
  });
}

test('no claim is left that nothing makes', () => {
  const unmet = [...ON_THE_BOARD, ...OF_THE_GAME, ...COUNTS].filter((claim) => !met.has(claim));
  assert.deepEqual(
    unmet.map(([pattern]) => pattern),
    [],
  );
});

test('any two games differ in something, and a neighbour in little', () => {
  const topics = (...names) =>
    differencesOf(...names.map((name) => EDITIONS.find(({ variant }) => variant === name))).map(
      ([topic]) => topic,
    );
  for (const one of EDITIONS)
    for (const other of EDITIONS) assert.equal(differencesOf(one, other).length > 0, one !== other);
  assert.deepEqual(topics('brazilian', 'international'), ['board', 'draws']);
  assert.deepEqual(topics('russian', 'brazilian'), ['majority', 'passing']);
  assert.deepEqual(topics('frysk', 'frisian'), ['board']);
});

test('every amendment is said in some variant, and no argument is missing', () => {
  const said = new Set();
  const optional = (key, values) => (said.add(key), english.optional(key, values));
  const noting = Object.assign((key, values) => english(key, values), { optional });
  for (const edition of EDITIONS)
    for (const { where, text } of sentencesIn(edition, noting))
      assert.doesNotMatch(text, /undefined|NaN/, `${edition.variant} ${where}`);
  const keys = [...messagesOf('fr').keys()].filter((key) => key.startsWith('editions.'));
  assert.deepEqual(
    keys.filter((key) => !said.has(key)),
    [],
  );
});
