// Random games through the package, in moves a second of processor time. Run it after ci/build.
// Name a folder in which the npm packages `draughts` and `rapid-draughts` are installed to measure
// them side by side: each plays to its own end of a game, or for 200 plies.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { load } from '../../dist/damier.js';

const MOST_PLIES = 200;
const ROUNDS = 7;
const ROUND_MS = 200;

const damier = await load();
const pick = (moves) => moves[Math.floor(Math.random() * moves.length)];

/** Each gives a new game, as whether it is over and a way to play a random move. */
const ours = (variant) => () => {
  const game = damier.game({ variant });
  return [() => game.outcome, () => game.play(pick(game.legal))];
};
const players = {
  'Damier, international': ours('international'),
  'Damier, English': ours('english'),
};

if (process.argv[2]) {
  const require = createRequire(resolve(process.argv[2], 'index.js'));
  const { Draughts } = require('draughts');
  const { EnglishDraughts } = require('rapid-draughts/english');
  players.draughts = () => {
    const game = new Draughts();
    let moves;
    // Its own `gameOver` would list the moves a second time.
    return [() => (moves = game.moves()).length === 0, () => game.move(pick(moves))];
  };
  players['rapid-draughts'] = () => {
    const game = EnglishDraughts.setup();
    return [() => game.status !== 'playing', () => game.move(pick(game.moves))];
  };
}

function movesASecond(start) {
  const [since, usage] = [performance.now(), process.cpuUsage()];
  let moves = 0;
  while (performance.now() - since < ROUND_MS) {
    const [isOver, play] = start();
    for (let ply = 0; ply < MOST_PLIES && !isOver(); ply++, moves++) play();
  }
  const { user, system } = process.cpuUsage(usage);
  return (1e6 * moves) / (user + system);
}

const rounds = Array.from({ length: ROUNDS }, () => Object.values(players).map(movesASecond));
for (const [index, name] of Object.keys(players).entries()) {
  const median = rounds.map((rates) => rates[index]).sort((a, b) => a - b)[ROUNDS >> 1];
  console.log(name.padEnd(24), `${Math.round(median / 1000)},000 moves a second`.padStart(26));
}
