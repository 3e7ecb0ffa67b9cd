/** @import { Side, State, Variant } from '../../../../wasm/types.js' */
/** @import { Options } from '../../data/kinds/game.js' */
/** @import { Player } from '../../data/player.js' */
import { wordsOf } from '../../../board/words.js';
import { describeOutcome } from '../../../table/outcome.js';
import { computerSide } from '../../data/options.js';
import { currentPlayer, everyPlayer } from '../../data/players.js';
import { t } from '../../ui/words.js';

const ANIMALS = 'chick rabbit hedgehog squirrel beaver cat fox owl wolf tiger eagle dragon'.split(
  ' ',
);

/** It needs the words of `family`. @param {Player} player */
export const nameOfPlayer = ({ id, name }) =>
  name || t('family.unnamed', { number: everyPlayer().findIndex((one) => one.id === id) + 1 });

/** The computer as it plays a game: an animal of the ladder, or the one who keeps pace. @param {Pick<Options, 'level' | 'paced'>} options */
export const animalOf = ({ level, paced }) => ({
  name: paced ? t('play.paced') : t(`play.levels.${level}`),
  detail: t('play.level', { level }),
  picture: paced ? 'chameleon' : ANIMALS[level - 1],
});

/**
 * What a side of a played game is called: on the screen, beside that, and in PDN.
 * @type {(options: Options, side: Side, user?: Player) => { name: string, detail: string, tag: string, picture?: string }}
 */
export function playerOf(options, side, user) {
  const given = options.names?.[side];
  /** @type {(name: string, tag?: string) => ReturnType<typeof playerOf>} */
  const called = (name, tag = name) => ({ name, detail: '', tag });
  if (options.opponent === 'human') return called(given || t(`board.sides.${side}`));
  if (side === options.side) {
    const { name, picture, since } = user ?? currentPlayer();
    const own = given || name;
    return {
      ...(own ? called(own) : called(t('play.you'), t('play.player'))),
      picture: since ? picture : undefined,
    };
  }
  if (!computerSide(options)) return called(given || t('play.friend'));
  if (options.perfect) return called(t('play.perfect'));
  const animal = animalOf(options);
  return { ...animal, tag: `${animal.name} (${animal.detail})` };
}

/** The result in words, with the count where that decided. @type {(state: State, variant: Variant) => { title: string, reason: string } | undefined} */
export function describeResult({ outcome, captured }, variant) {
  if (!outcome) return undefined;
  const { title, reason } = describeOutcome(outcome, wordsOf(t, variant));
  return {
    title,
    reason: outcome.reason === 'counted' ? `${reason} ${t('play.count', captured)}` : reason,
  };
}
