// Audits the puzzles with today's engine: at each choice of the solver, is the move of the solution
// still the best, and by how much?   node tests/bench/puzzles.js [NODES] [EVERY_NTH] [VARIANT]
import { damier, gradesOf } from '../web/learn/puzzles.js';

const [nodes = 2_000_000, every = 1] = process.argv.slice(2, 4).map(Number);
const variant = process.argv[4] ?? 'international';
/** Half a man: less, and a second move may win as well. */
const CLEAR_GAP = 50;

const sample = gradesOf(variant)
  .flat()
  .filter((_, index) => index % every === 0);
let choices = 0;
let doubts = 0;
for (const { fen, line } of sample) {
  for (let ply = 0; ply < line.length; ply += 2) {
    const game = { variant, fen, moves: line.slice(0, ply) };
    if (damier.call({ op: 'state', ...game }).legal.length === 1) continue;
    const [best, second] = (await damier.search({ ...game, nodes, lines: 2 })).lines;
    choices++;
    if (best.move.text === line[ply] && best.score - second.score >= CLEAR_GAP) continue;
    doubts++;
    const rated = [best, second].map(({ move, score }) => `${move.text} ${score}`);
    console.log(`${fen}, for ${line[ply]}: ${rated.join(', ')}`);
  }
}
console.log(`${sample.length} puzzles, ${choices} choices at ${nodes} nodes: ${doubts} in doubt`);
