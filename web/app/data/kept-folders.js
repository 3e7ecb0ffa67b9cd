// The folders of the site that this device keeps: its languages and variants. The page and the service
// worker both read the list, so it is the keys of a cache, which outlives the versions of the site.

const list = () => caches.open(`damier-languages ${new URL('.', location.href)}`);

/** @param {string} folder */
export const keepFolder = async (folder) => (await list()).put(folder, new Response());

/** None where the browser stores no site. @returns {Promise<string[]>} */
export async function keptFolders() {
  try {
    return (await (await list()).keys()).map(({ url }) => url.replace(/.*\//, ''));
  } catch {
    return [];
  }
}
