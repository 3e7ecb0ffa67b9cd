import { opposite, USUAL } from '../../../board/geometry.js';
import { t } from '../../ui/words.js';

/** Who invites, and to what. It needs the words of `friend`. @param {import('../../links/invitation.js').Invitation['options']} options the guest's */
export function describeInvitation({ variant = USUAL, side, names, minutes, increment }) {
  const name = names?.[opposite(side)] || t('play.friend');
  /** @type {(amount: number, unit: string) => string} */
  const span = (amount, unit) => amount.toLocaleString(t.language, { style: 'unit', unit });
  const added = increment ? ` + ${span(increment, 'second')}` : '';
  const clock = minutes ? span(minutes, 'minute') + added : t('friend.live.noClock');
  const game = t(`variants.names.${variant}`);
  return t('friend.live.invites', { name, game, clock, side });
}
