import en from '../../i18n/en/puzzles.js';
import fr from '../../i18n/fr/puzzles.js';
import nl from '../../i18n/nl/puzzles.js';
import { SOLVER_WORDS } from '../../game/solver.js';
import { translate } from '../settings/settings.js';

export const words = translate({ fr, en, nl });
export const solverWords = translate(SOLVER_WORDS);
