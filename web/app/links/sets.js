// The links to a set and to a pupil's results.
/** @import { Damier } from '../../../wasm/damier.js' */
/** @import { Variant } from '../../../wasm/types.js' */
/** @import { Homework, PupilResults } from '../data/homework.js' */
import { Ply } from '../../../wasm/ply.js';
import { USUAL, variantField } from '../../board/geometry.js';
import { pacer } from '../../model/pacer.js';
import { packBoard, packLine, rankedMoves, unpackBoard, unpackLine } from '../../model/packing.js';
import { isHomework, isPupilResults, MOST, OUTCOMES } from '../data/homework.js';
import {
  compress,
  decompress,
  LinkError,
  readEnvelope,
  variantNamed,
  writeLink,
} from './envelope.js';

/** How version 1 ranked the moves. @param {Ply} ply */
const rankedByText = (ply) => rankedMoves(ply).sort();

/** @type {(list: unknown[], most: number) => void} before any work is done on it */
function checkLength(list, most) {
  if (list.length > most) throw new LinkError('too-large');
}

/** Moves go as ranks, so that unpacking a link spells out no solution. @type {(damier: Damier, homework: Homework) => Promise<string>} */
export async function homeworkLink(damier, { id, title, updated, tasks }) {
  const pace = pacer();
  const written = [];
  const [{ variant: common = USUAL }] = tasks;
  for (const { variant = USUAL, fen, prompt, lines } of tasks) {
    const start = Ply.first(damier.call, fen, 1, variant);
    const position = packBoard(fen, variant) + (variant === common ? '' : ` ${variant}`);
    written.push([position, prompt, ...lines.map((line) => packLine(start, line))]);
    await pace();
  }
  return writeLink('set', await compress(JSON.stringify([id, title, updated, written])), {
    variant: common,
  });
}

/** @type {(damier: Damier, content: any, rank: typeof rankedMoves, common: Variant) => Promise<Homework>} */
async function readHomework(damier, [id, title, updated, written], rank, common) {
  checkLength(written, MOST.exercises);
  const pace = pacer();
  const tasks = [];
  for (const [position, prompt, ...lines] of written) {
    checkLength(lines, MOST.lines);
    for (const line of lines) checkLength(line, MOST.plies);
    const [board, name = common] = position.split(' ');
    const variant = variantNamed(name);
    const start = Ply.first(damier.call, unpackBoard(board, variant), 1, variant);
    const solutions = lines.map((/** @type {number[]} */ ranks) => unpackLine(start, ranks, rank));
    tasks.push({ ...variantField(variant), fen: start.fen, prompt, lines: solutions });
    await pace();
  }
  const homework = { id, title, updated, tasks };
  if (!isHomework(homework)) throw new LinkError('damaged');
  return homework;
}

/** @param {PupilResults} report */
export async function reportLink({ id, title, pupil, name, sent, results }) {
  const written = results.map(([key, { outcome, mistakes, hints, wrong }]) => [
    ...[key, OUTCOMES.indexOf(outcome)],
    ...[mistakes, hints, wrong],
  ]);
  return writeLink(
    'results',
    await compress(JSON.stringify([id, title, pupil, name, sent, written])),
  );
}

/** @type {(content: [string, string, string, string, number, any[]]) => PupilResults} */
function readResults([id, title, pupil, name, sent, written]) {
  checkLength(written, MOST.exercises);
  /** @type {PupilResults['results']} */
  const results = written.map(([key, outcome, mistakes, hints, wrong]) => [
    key,
    { outcome: OUTCOMES[outcome], mistakes, hints, wrong },
  ]);
  const report = { id, title, pupil, name, sent, results };
  if (!isPupilResults(report)) throw new LinkError('damaged');
  return report;
}

/** Throws a LinkError that names what is wrong. @type {(damier: Damier, params: URLSearchParams) => Promise<{ homework?: Homework, report?: PupilResults }>} */
export async function readLink(damier, params) {
  const { kind, payload, version, variant } = readEnvelope('sets', params);
  try {
    const content = JSON.parse(await decompress(payload));
    if (kind === 'results') return { report: readResults(content) };
    return {
      homework: await readHomework(
        damier,
        content,
        version > 1 ? rankedMoves : rankedByText,
        variant,
      ),
    };
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError('damaged', error);
  }
}
