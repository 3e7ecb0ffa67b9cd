import { ROUTES } from '../../../web/app/routes.js';

/** What a screen shows only at a deeper address. */
const DEEPER = ['analysis?fen=W:W27,28,K46:B12,19,K5'];

/** Every address that axe and the random clicker visit. */
export const ADDRESSES = [...Object.keys(ROUTES), ...DEEPER];
