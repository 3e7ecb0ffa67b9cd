// The links of docs/links.md. They live for years: add to them, never change them.
/** @import { Damier } from '../../../wasm/damier.js' */
/** @import { Piece } from '../../board/fen.js' */
/** @import { Homework, PupilResults, Task } from '../data/homework.js' */
import { Ply } from '../../../wasm/ply.js';
import { readFen, writeFen } from '../../board/fen.js';
import { SQUARES } from '../../board/geometry.js';
import { pacer } from '../../model/pacer.js';
import { isHomework, isPupilResults, MOST, OUTCOMES } from '../data/homework.js';
import { LinkError, pack, unpack } from './game.js';

const VERSION = 1;
/** Several times what the largest set needs. */
export const MOST_CHARACTERS = 2 ** 20;

/** @typedef {{ homework?: Homework, report?: PupilResults }} Received */

/** The last word takes the blow of a full stop or a bracket that a message adds. @type {(name: string, content: unknown) => Promise<string>} */
async function fragment(name, content) {
  const payload = await pack(JSON.stringify(content));
  return `#sets?v=${VERSION}&length=${payload.length}&${name}=${payload}&end`;
}

/** The side to move, then a letter for each square, which packs tighter than a FEN. @param {string} fen */
function writePosition(fen) {
  const { pieces } = readFen(fen);
  return fen[0] + SQUARES.map((square) => pieces.get(square) ?? '.').join('');
}

/** @param {string} text */
function readPosition(text) {
  if (!/^[WB][.wbWB]{50}$/.test(text)) throw new LinkError('damaged');
  const occupied = SQUARES.filter((square) => text[square] !== '.');
  const pieces = new Map(occupied.map((square) => [square, /** @type {Piece} */ (text[square])]));
  return writeFen({ turn: text[0] === 'W' ? 'white' : 'black', pieces });
}

/** A move is sent as its rank among these, so that unpacking a link spells out no solution. @param {Ply} ply */
const choicesAt = ({ state }) => state.legal.map(({ text }) => text).sort();

/** @type {(start: Ply, line: string[]) => number[]} */
function writeLine(start, line) {
  const plies = [start, ...start.follow(line)];
  return line.map((text, index) => choicesAt(plies[index]).indexOf(text));
}

/** @type {(ply: Ply, ranks: number[]) => string[]} */
function readLine(ply, ranks) {
  if (ranks.length > MOST.plies) throw new LinkError('too-large');
  return ranks.map((rank) => {
    const text = choicesAt(ply)[rank];
    [ply] = ply.follow([text]);
    return text;
  });
}

/** @type {(damier: Damier, homework: Homework) => Promise<string>} */
export async function homeworkLink(damier, { id, title, updated, tasks }) {
  const pace = pacer();
  const written = [];
  for (const { fen, prompt, lines } of tasks) {
    const start = Ply.first(damier.call, fen);
    written.push([writePosition(fen), prompt, ...lines.map((line) => writeLine(start, line))]);
    await pace();
  }
  return fragment('set', [id, title, updated, written]);
}

/** @type {(damier: Damier, content: any) => Promise<Homework>} */
async function readHomework(damier, [id, title, updated, written]) {
  if (written.length > MOST.exercises) throw new LinkError('too-large');
  const pace = pacer();
  /** @type {Task[]} */
  const tasks = [];
  for (const [position, prompt, ...lines] of written) {
    if (lines.length > MOST.lines) throw new LinkError('too-large');
    const start = Ply.first(damier.call, readPosition(position));
    const solutions = lines.map((/** @type {number[]} */ ranks) => readLine(start, ranks));
    tasks.push({ fen: start.fen, prompt, lines: solutions });
    await pace();
  }
  const homework = { id, title, updated, tasks };
  if (!isHomework(homework)) throw new LinkError('damaged');
  return homework;
}

/** @param {PupilResults} report */
export function reportLink({ id, title, pupil, name, sent, results }) {
  const written = results.map(([key, { outcome, mistakes, hints, wrong }]) => [
    ...[key, OUTCOMES.indexOf(outcome)],
    ...[mistakes, hints, wrong],
  ]);
  return fragment('results', [id, title, pupil, name, sent, written]);
}

/** @type {(content: [string, string, string, string, number, any[]]) => PupilResults} */
function readReport([id, title, pupil, name, sent, written]) {
  if (written.length > MOST.exercises) throw new LinkError('too-large');
  /** @type {PupilResults['results']} */
  const results = written.map(([key, outcome, mistakes, hints, wrong]) => [
    key,
    { outcome: OUTCOMES[outcome], mistakes, hints, wrong },
  ]);
  const report = { id, title, pupil, name, sent, results };
  if (!isPupilResults(report)) throw new LinkError('damaged');
  return report;
}

/** @param {URLSearchParams} params */
export const isLink = (params) => ['v', 'set', 'results'].some((name) => params.has(name));

/** Throws a LinkError that names what is wrong. @type {(damier: Damier, params: URLSearchParams) => Promise<Received>} */
export async function readLink(damier, params) {
  if (Number(params.get('v')) > VERSION) throw new LinkError('newer');
  const written = params.get('set') ?? params.get('results') ?? '';
  if (written.length > MOST_CHARACTERS) throw new LinkError('too-large');
  // Mail programs break long lines, and quote them.
  const payload = written.replace(/[\s>]/g, '');
  const length = Number(params.get('length')) || payload.length;
  if (!payload || payload.length < length) throw new LinkError('cut');
  try {
    const content = JSON.parse(await unpack(payload.slice(0, length)));
    return params.has('set')
      ? { homework: await readHomework(damier, content) }
      : { report: readReport(content) };
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError('damaged', error);
  }
}

/**
 * The link in a message or a file, however that was wrapped, quoted or saved; none if there is none.
 * @param {string} text
 */
export function findLink(text) {
  if (text.length > MOST_CHARACTERS) throw new LinkError('too-large');
  const plain = text.replace(/[^!-=?-~]/g, '').replace(/&(amp;)+/g, '&');
  const query = /#sets\?([\w&=-]*)/.exec(plain)?.[1];
  return query === undefined ? undefined : new URLSearchParams(query);
}
