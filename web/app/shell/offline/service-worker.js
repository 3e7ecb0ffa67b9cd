// Keeps one whole version of the site, in the languages and variants used here, and serves it without the network.
// A new version is stored beside it, and waits until the player asks for it or closes the site.
import { keepFolder, keptFolders } from '../../data/kept-folders.js';

/* global RELEASE */
/** Written by ci/web/offline.js: the version, and the integrity of each file but the page. */
const { version, files } = RELEASE;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PAGE = 'index.html';
// Caches belong to the origin, where other copies of the site may live in other folders.
const PREFIX = `damier ${scope} `;
const CACHE = PREFIX + version;

/** A language's catalogues lie in a folder of their own, and so do a variant's files. @param {string} name */
const folderOf = (name) => /^assets\/(\w+)-\w+\//.exec(name)?.[1];

/** @param {string} [folder] none for the files that everyone needs */
const filesIn = (folder) => Object.keys(files).filter((name) => folderOf(name) === folder);

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/**
 * @param {string} name
 * @param {RequestInit} options
 */
async function download(name, options) {
  const response = await fetch(name, options);
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${name}`);
  return response;
}

/** Some hosts add to pages, or redirect them, so the page is checked by its mark and copied. */
async function downloadPage() {
  const response = await download(PAGE, { cache: 'no-cache' });
  const html = await response.text();
  if (!html.includes(version)) throw new Error(`${PAGE} is of another version`);
  return new Response(html, { headers: response.headers });
}

/**
 * A file whose name holds its hash need not be downloaded again.
 * @param {string} name
 */
async function obtain(name) {
  if (name === PAGE) return downloadPage();
  const hashed = name.startsWith('assets/');
  const kept = hashed && (await caches.match(name));
  if (kept) return kept;
  const integrity = files[name];
  return download(name, { integrity }).catch(() => download(name, { integrity, cache: 'reload' }));
}

/** Nothing is put before all has come. @param {string[]} names */
async function store(names) {
  const responses = await Promise.all(names.map(obtain));
  const cache = await caches.open(CACHE);
  await Promise.all(names.map((name, index) => cache.put(name, responses[index])));
}

/** All or nothing: a site that is half uploaded fails here, and is tried again at the next visit. */
async function install() {
  await store([PAGE, ...filesIn(), ...(await keptFolders()).flatMap(filesIn)]);
}

/** @type {Map<string, Promise<void>>} */
const arriving = new Map();

/** Whole, so that no screen lacks its words or puzzles later, away from the network. @param {string} folder */
function storeFolder(folder) {
  const storing =
    arriving.get(folder) ??
    store(filesIn(folder))
      .then(() => keepFolder(folder))
      .finally(() => arriving.delete(folder));
  arriving.set(folder, storing);
  return storing;
}

/** Older versions stay while another tab may still run one of them. */
async function dropOldVersions() {
  const old = (await ownCaches()).filter((name) => name !== CACHE);
  const tabs = await worker.clients.matchAll();
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(old.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} name
 */
async function respond(request, name) {
  const where = name.startsWith('assets/') ? {} : { cacheName: CACHE };
  const find = () => caches.match(name, { ...where, ignoreVary: true }).catch(() => undefined);
  const kept = await find();
  const folder = !kept && Object.hasOwn(files, name) && folderOf(name);
  if (!folder) return kept ?? fetch(request);
  const stored = await storeFolder(folder).then(find, () => undefined);
  return stored ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('message', (event) => {
  if (event.data === 'update') event.waitUntil(worker.skipWaiting());
  if (event.data === `running ${version}`) event.waitUntil(dropOldVersions());
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).replace(/[?#].*/, '') || PAGE;
  if (name === PAGE || name.startsWith('assets/') || Object.hasOwn(files, name)) {
    event.respondWith(respond(request, name));
  }
});
