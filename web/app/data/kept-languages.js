// The languages that this device keeps. The page and the service worker both read the list, so it
// is the keys of a cache, which outlives the versions of the site.
/** @import { Language } from '../../i18n/language.js' */

const list = () => caches.open(`damier-languages ${new URL('.', location.href)}`);

/** @param {string} language */
export const keepLanguage = async (language) => (await list()).put(language, new Response());

/** None where the browser stores no site. @returns {Promise<Language[]>} */
export async function keptLanguages() {
  try {
    const requests = await (await list()).keys();
    return requests.map(({ url }) => /** @type {Language} */ (url.replace(/.*\//, '')));
  } catch {
    return [];
  }
}
