// The endings that players bring about. The core says which are allowed, and who wins.

/** @import { Match } from './match.js' */
import { html, nothing } from 'lit';
import { ask } from '../ui/dialog.js';
import { accepts } from './opponent.js';
import { levelName, words } from './words.js';

/** @type {(match: Match, reason: import('./opponent.js').Offer) => Promise<void>} */
export async function offer(match, reason) {
  const { game, options, moment } = match;
  const t = words();
  const people = options.opponent === 'human';
  if (people || reason === 'counted') {
    const titles = { agreed: t.menu.draw, declared: t.menu.declare, counted: t.menu.count };
    const agreed = await ask({
      title: titles[reason],
      body: html`<p>${t.offers[reason]}</p>
        ${reason === 'counted' ? html`<p class="callout">${t.count(game.state.captured)}</p>` : nothing}`,
      choices: [
        { label: t.offers.playOn, value: false },
        { label: people ? t.offers.bothAgree : t.offers.propose, value: true, kind: 'primary' },
      ],
    });
    if (!agreed || moment.aborted) return;
  }
  if (people) {
    game.end(reason);
    return;
  }
  await match.consult(
    (computer) => accepts(computer, reason, game.record),
    (accepted) => {
      if (accepted) game.end(reason);
      else match.remark(() => words().offers.declined[reason](levelName(options.level)));
    },
  );
}

/** @param {Match} match */
export async function resign(match) {
  const { game, options } = match;
  const t = words();
  const people = options.opponent === 'human';
  const sides = people ? /** @type {const} */ (['white', 'black']) : [options.side];
  const loser = await ask({
    title: t.menu.resign,
    body: people ? undefined : t.offers.resign,
    choices: [
      { label: t.offers.playOn, value: null },
      ...sides.map((side) => ({
        label: people ? t.offers.resigns[side] : t.menu.resign,
        value: side,
        kind: /** @type {const} */ ('danger'),
      })),
    ],
  });
  // The computer may have moved meanwhile, which changes nothing unless it ended the game.
  if (loser && !game.state.outcome && !match.elsewhere) game.end('resigned', loser);
}
