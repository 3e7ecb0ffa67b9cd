import { ROUTES } from '../../../web/app/routes.js';

/** What a screen shows only at a deeper address. */
const DEEPER = [];

/** Every address that axe and the random clicker visit. */
export const ADDRESSES = [...Object.keys(ROUTES), ...DEEPER];
