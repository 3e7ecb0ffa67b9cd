// Does the opponent who keeps pace do so? Players of fixed levels each start as newcomers, many
// times over, and should score 40-60% from their tenth game on.   node tests/bench/pace.js [CAREERS]
import { load } from '../../wasm/damier.js';
import { estimateAfter, FIRST_ESTIMATE } from '../../web/app/data/level.js';
import { GameTree } from '../../web/model/tree.js';

const careers = Number(process.argv[2] ?? 10);
const [FIRST_COUNTED, GAMES] = [10, 29];
const damier = await load();
let seed = 0;

async function scoreOf(player, opponent, side) {
  let ply = new GameTree(damier).root;
  while (!ply.state.outcome) {
    const level = ply.turn === side ? player : opponent;
    [ply] = ply.follow([(await damier.search({ ...ply.recent, level, seed: ++seed })).move]);
  }
  const { winner } = ply.state.outcome;
  return winner ? Number(winner === side) : 0.5;
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (games) => `${(100 * mean(games.map(({ score }) => score))).toFixed(1)}%`;

for (const player of [2.5, 6, 9]) {
  const counted = [];
  for (let career = 0; career < careers; career++) {
    let estimate = FIRST_ESTIMATE;
    for (let game = 1; game <= GAMES; game++) {
      const score = await scoreOf(player, estimate.level, game % 2 ? 'white' : 'black');
      if (game >= FIRST_COUNTED) counted.push({ game, score, level: estimate.level });
      estimate = estimateAfter(estimate, estimate.level, score);
    }
  }
  const early = counted.filter(({ game }) => game < FIRST_COUNTED + 5);
  const error = mean(counted.map(({ level }) => Math.abs(level - player)));
  console.log(
    `level ${player}: ${percent(counted)} in ${counted.length} games (games 10-14: ${percent(early)});`,
    `its level is shown ${error.toFixed(2)} off on average`,
  );
}
