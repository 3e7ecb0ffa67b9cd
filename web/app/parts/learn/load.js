/** @import { Amendments } from './edition.js' */
import { isVariant, USUAL } from '../../../board/geometry.js';
import { settings } from '../../data/settings.js';
import { warn } from '../../ui/notices.js';
import { needWords, t } from '../../ui/words.js';
import { Edition } from './edition.js';

/** @type {Amendments | undefined} */
let amendments;

/** A bare address follows the player. Any other is in its own variant, as every link is. @param {URLSearchParams} params */
function variantIn(params) {
  const named = params.get('variant') ?? (params.has('id') || params.has('course') ? USUAL : '');
  return isVariant(named) ? named : settings().variant;
}

/** Loads what `editionAt` needs. @param {{ params: URLSearchParams }} place */
export async function needEdition({ params }) {
  const name = params.get('variant');
  if (name !== null && !isVariant(name)) warn(t('variants.unknown', { name: name.slice(0, 30) }));
  if (variantIn(params) === USUAL) return;
  const [module] = await Promise.all([import('./editions.json'), needWords('editions')]);
  amendments = /** @type {Amendments} */ (module.default);
}

/** @param {{ params: URLSearchParams }} place */
export const editionAt = ({ params }) => new Edition(variantIn(params), amendments);
