// Won endings of kings: the top level against a defender with a million nodes a move, in
// WebAssembly. Run it after ci/build. The arguments are a variant, or `all`, and a number of
// seeded starts.
import { load } from '../../dist/damier.js';

const PLAYERS = { white: { level: 12 }, black: { nodes: 1_000_000 } };
const PROOF_NODES = 25_000_000;
const PROVED = 9000;
const LONG_DIAGONAL = [4, 8, 11, 15, 18, 22, 25, 29];

const damier = await load();

const holdsLongDiagonal = ({ white, black }) =>
  white.some((square) => LONG_DIAGONAL.includes(square)) && !LONG_DIAGONAL.includes(black[0]);

const ENDINGS = [
  {
    variant: 'international',
    kings: [5, 2],
    starts: 100,
    hardStart: 'W:WK3,K9,K18,K26,K38:BK10,K48',
    admits: isProvedWon,
  },
  { variant: 'english', kings: [2, 1], starts: 20 },
  { variant: 'english', kings: [3, 2], starts: 20 },
  { variant: 'russian', kings: [3, 1], starts: 20, admits: holdsLongDiagonal },
];

/** Neither side has a capture, so that no start is a mere combination. */
function* quietStarts(variant, [hunters, prey]) {
  const { size } = damier.call({ op: 'info' }).variants.find(({ name }) => name === variant);
  for (let state = 1; ;) {
    const squares = new Set();
    while (squares.size < hunters + prey) {
      state = (state * 48271) % 2147483647;
      squares.add(1 + (state % (size ** 2 / 2)));
    }
    const [white, black] = [[...squares].slice(0, hunters), [...squares].slice(hunters)];
    const pieces = `WK${white.join(',K')}:BK${black.join(',K')}`;
    const isQuiet = (turn) =>
      damier.call({ op: 'state', variant, fen: `${turn}:${pieces}` }).legal[0]?.captures.length ===
      0;
    if (isQuiet('W') && isQuiet('B')) yield { fen: `W:${pieces}`, white, black };
  }
}

async function isProvedWon({ fen }) {
  const proof = new AbortController();
  const onInfo = ({ score }) => score >= PROVED && proof.abort();
  try {
    const { score } = await damier.search(
      { fen, nodes: PROOF_NODES },
      { onInfo, signal: proof.signal },
    );
    return score >= PROVED;
  } catch (error) {
    if (!proof.signal.aborted) throw error;
    return true;
  }
}

async function playOut(variant, fen) {
  for (const game = { variant, fen, moves: [] }; ;) {
    const { turn, outcome } = damier.call({ op: 'state', ...game });
    if (outcome) {
      console.log(fen, outcome.winner ?? 'drawn', `after ${game.moves.length} plies`);
      return outcome.winner === 'white';
    }
    game.moves.push((await damier.search({ ...game, ...PLAYERS[turn] })).move.text);
  }
}

const [asked = 'all', count] = process.argv.slice(2);
const endings = ENDINGS.filter(({ variant }) => asked === 'all' || asked === variant);
if (!endings.length) throw new Error(`There are no endings for ${asked}`);

for (const { variant, kings, starts, hardStart, admits = () => true } of endings) {
  if (hardStart) {
    console.log(`The hard start is ${(await playOut(variant, hardStart)) ? 'won' : 'NOT won'}`);
  }
  let [won, played] = [0, 0];
  for (const start of quietStarts(variant, kings)) {
    if (played >= Number(count ?? starts)) break;
    if (!(await admits(start))) continue;
    played++;
    if (await playOut(variant, start.fen)) won++;
  }
  console.log(`${variant}, ${kings.join(' kings against ')}: won ${won} of ${played} starts`);
}
