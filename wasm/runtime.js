/**
 * Imports a module of Node's, out of sight of bundlers, which would try to pack it for the browser.
 * @param {string} name
 */
export function importBuiltin(name) {
  const specifier = ['node', name].join(':');
  return import(/* @vite-ignore */ /* webpackIgnore: true */ specifier);
}
