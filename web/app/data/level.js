// A player's level, on the scale of the twelve animals.

/**
 * @typedef {object} Estimate
 * @property {number} level
 * @property {number} turns how often it has changed direction: the more, the better it is known
 * @property {number} run games in a row that have raised it, or if negative lowered it
 */

/** @type {Estimate} */
export const FIRST_ESTIMATE = { level: 2, turns: 0, run: 0 };

const [LOWEST, HIGHEST] = [1, 12];
/** Each level beats the one below four times in five. */
const ODDS_A_LEVEL = 4;
/** What a win or a loss against an equal is worth, in levels, at first and once the level is known. */
const STEP = { first: 1.5, least: 0.25 };
const MOST_TURNS = STEP.first / STEP.least - 1;
/** From so long a run on, the player has changed, and the steps grow again. */
const TELLING_RUN = 4;

/** A rating whose steps shrink each time that it turns round. @type {(before: Estimate, opponent: number, score: number) => Estimate} `score`: 1, ½ or 0 */
export function estimateAfter(before, opponent, score) {
  const surprise = score - 1 / (1 + ODDS_A_LEVEL ** (opponent - before.level));
  // A result that was all but certain tells nothing of the direction.
  const direction = Math.abs(surprise) < 0.25 ? 0 : Math.sign(surprise);
  const turned = direction * before.run < 0;
  const run = turned ? direction : before.run + direction;
  const changed = direction !== 0 && Math.abs(run) >= TELLING_RUN;
  const turns = Math.min(MOST_TURNS, Math.max(0, before.turns + Number(turned) - Number(changed)));
  const moved = before.level + (2 * surprise * STEP.first) / (1 + turns);
  return { level: Math.round(10 * Math.min(HIGHEST, Math.max(LOWEST, moved))) / 10, turns, run };
}
