// All that the first screen knows of migrations.
import { keysUnder, savedText, saveText } from '../local.js';

const [KEY, VERSION] = ['damier-store', '2'];

export const markMigrated = () => saveText(KEY, VERSION);

export function needsMigration() {
  const keys = keysUnder('damier');
  if (keys.length === 0) markMigrated();
  const isOld = (/** @type {string} */ key) => /^[\w@]+\.(analysis|friend)\./.test(key);
  return keys.length > 0 && (savedText(KEY) !== VERSION || keys.some(isOld));
}
