import { keepFolder } from '../../data/kept-folders.js';
import { settings } from '../../data/settings.js';
import { isInReach } from '../../ui/catalogues.js';
import { notify } from '../../ui/notices.js';
import { isVariantInReach } from '../../ui/variants.js';
import { t } from '../../ui/words.js';

/**
 * Nothing changes under the player's hands: the page only reloads when they ask.
 * @param {ServiceWorkerRegistration} registration
 */
function offerUpdate(registration) {
  function run() {
    const { waiting } = registration;
    // Another tab may have let the new version in already.
    if (!waiting) return location.reload();
    waiting.addEventListener('statechange', () => {
      if (waiting.state === 'activated') location.reload();
    });
    return waiting.postMessage('update');
  }
  notify(t('common.offline.updateReady'), {
    id: 'update',
    action: { label: t('common.offline.update'), run },
  });
}

/** @param {ServiceWorkerRegistration} registration */
function followInstallation(registration) {
  const worker = registration.installing;
  const isFirst = !registration.active;
  worker?.addEventListener('statechange', async () => {
    if (!isFirst && worker.state === 'installed') offerUpdate(registration);
    if (!isFirst || worker.state !== 'activated') return;
    // The language or the variant may have changed meanwhile. Reaching for it has the worker store it.
    if ((await isInReach(t.language)) && (await isVariantInReach(settings().variant)))
      notify(t('common.offline.ready'), { id: 'offline' });
  });
}

/**
 * Has the site stored for use without a network, and says when it is, or when a new version is.
 * Where that cannot be done (damier.html, plain http, a private window) the site works as before.
 */
export async function keepOffline() {
  const version = document.querySelector('meta[name=damier-version]')?.getAttribute('content');
  if (!version) return;
  try {
    if (!navigator.serviceWorker.controller) await keepFolder(t.language);
    const registration = await navigator.serviceWorker.register('service-worker.js');
    followInstallation(registration);
    registration.addEventListener('updatefound', () => followInstallation(registration));
    if (registration.waiting && registration.active) offerUpdate(registration);
    navigator.serviceWorker.controller?.postMessage(`running ${version}`);
    // An installed application may stay open for weeks without loading a page.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  } catch {
    // Nothing was promised, so there is nothing to tell.
  }
}
