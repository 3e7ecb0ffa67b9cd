// Which variant games are of, where no tag names it. The core reads them as each that is still in question.
/** @import { Archive, Packed } from '../../../../../wasm/archive.js' */
/** @import { Variant } from '../../../../../wasm/types.js' */
/** @import { WholeGame } from '../types.js' */
/** @import { Row } from './block.js' */
/** @import { Library } from './library.js' */
/** @import { Part } from './read-files.js' */
import { ALL_VARIANTS, NOT_READ, READ_IN_PART, readCard } from '../../../../../wasm/archive.js';
import { USUAL } from '../../../../board/geometry.js';
import { batchesOf } from '../types.js';

/** Few, since a game is slow to read as a variant that it is not. */
const GAMES_A_TRIAL = 8;

/** @type {(archive: Archive, variant: Variant, games: Packed[]) => { variant: Variant, faults: number, plies: number, isRead: boolean }} */
function trial(archive, variant, games) {
  const read = games.flatMap(({ text }) => archive.pack(text, false, variant));
  return {
    variant,
    faults: read.reduce((sum, { soundness }) => sum + Math.min(soundness, READ_IN_PART), 0),
    plies: read.reduce((sum, { card }) => sum + readCard(card).plies, 0),
    isRead: read.some(({ soundness }) => soundness < NOT_READ),
  };
}

/**
 * Those of some variants that fit some games best. A misprint spoils a game in all of them, so
 * how far it reads counts too. Undefined while no game has told anything.
 * @type {(archive: Archive, games: Packed[], variants?: Variant[]) => Variant[] | undefined}
 */
function fitting(archive, games, variants) {
  const unnamed = games.filter(({ isNamed }) => !isNamed);
  for (const batch of batchesOf(unnamed, GAMES_A_TRIAL)) {
    if (variants?.length === 1) break;
    const all = (variants ?? ALL_VARIANTS).map((variant) => trial(archive, variant, batch));
    const fewest = Math.min(...all.map(({ faults }) => faults));
    const best = all.filter(({ faults, isRead }) => faults === fewest && isRead);
    const furthest = Math.max(...best.map(({ plies }) => plies));
    if (best.length > 0)
      variants = best.flatMap(({ variant, plies }) => (2 * plies >= furthest ? variant : []));
  }
  return variants;
}

/** Every international game is legal losing draughts too, so only a player of such a variant is asked. @type {(fits?: Variant[], own?: Variant) => Variant[]} */
const choiceAmong = (fits = [USUAL], own = USUAL) =>
  fits.includes(USUAL) && (own === USUAL || !fits.includes(own)) ? [USUAL] : fits;

/** A game that is not of its file's variant takes its own, if there is no doubt of that. @type {(archive: Archive, game: Packed) => Packed} */
export function inOwnVariant(archive, game) {
  const [variant, other] = choiceAmong(game.fits ?? []);
  const [again, more] = variant && !other ? archive.pack(game.text, false, variant) : [];
  return again && !more ? { ...again, text: game.text, fits: game.fits } : game;
}

/**
 * The parts of some files, in the variant that fits them. If several do, the last has those, and none has games.
 * @param {Archive} archive
 * @param {(variant?: Variant) => AsyncGenerator<Part>} read
 * @param {{ variant?: Variant, own?: Variant }} options the variant, if it is known; the player's
 * @returns {AsyncGenerator<Part>}
 */
export async function* inTheirVariant(archive, read, { variant, own = USUAL }) {
  let isSettled = Boolean(variant);
  /** @type {Variant[] | undefined} */
  let fits;
  for await (const part of read(variant)) {
    isSettled ||= !fits && part.games.every((one) => one.isNamed || (!one.fits && own === USUAL));
    if (!isSettled) fits = fitting(archive, part.games, fits);
    const choice = choiceAmong(fits, own);
    if (isSettled) yield part;
    else if (choice.length === 1) return yield* read(choice[0]);
    else yield { games: [], share: 0, failed: [], fits: part.share === 1 ? choice : undefined };
  }
}

/** A stored game as another reading has it, if that is sounder. It keeps its id and its place. @type {(game: WholeGame, reading?: Packed) => WholeGame} */
function reread(game, reading) {
  if (!reading || reading.soundness >= game.soundness) return game;
  const { print, soundness, variant, card, line } = reading;
  const origin = soundness ? game.origin : undefined;
  return { ...game, print, soundness, variant, card, line, origin };
}

/** Reads again some games that were stored when only the international game was known. @type {(library: Library, rows: Row[]) => Promise<void>} */
export async function placeOldGames(library, rows) {
  const { archive } = library;
  const faulty = rows.filter(({ soundness, hasRecord }) => soundness >= READ_IN_PART && !hasRecord);
  if (faulty.length === 0) return;
  const games = await library.games(faulty);
  const put = [...new Set(games.map(({ collection }) => collection))].flatMap((collection) => {
    const together = games.filter((game) => game.collection === collection);
    const usual = together.flatMap(({ text }) => archive.pack(text));
    const isOther = usual.some(({ fits }) => fits);
    const [variant, other] = choiceAmong(isOther ? fitting(archive, usual) : undefined);
    return together.map((game) => {
      const [first] = archive.pack(game.text, false, other ? USUAL : variant);
      const reading = first && inOwnVariant(archive, first);
      return reading?.variant === USUAL ? game : reread(game, reading);
    });
  });
  // Writing a game again takes it out of an old block, so this is done once.
  const same = new Set(games.filter((_, at) => !faulty[at].block.isOld));
  if (put.some((game) => !same.has(game))) await library.commit({ put });
}

/** The user has said what a game is, and so what the unread ones beside it are. @type {(library: Library, id: string, variant: Variant) => Promise<void>} */
export async function chooseVariant(library, id, variant) {
  const { collection } = library.row(id) ?? {};
  const rows = library.rows.filter(
    (row) => row.collection === collection && row.soundness === NOT_READ && !row.hasRecord,
  );
  const put = (await library.games(rows))
    .map((game) => reread(game, library.archive.pack(game.text, false, variant)[0]))
    .filter(({ soundness }) => soundness < NOT_READ);
  await library.commit({ put });
}
