/** @import { Route, Routes } from './navigation.js' */
import { loadMoves, loadRules } from '../../../wasm/rules.js';
import { currentPlace } from '../ui/router.js';
import { needWords } from '../ui/words.js';

const HOME = 'play';

/** The present place, or home if no screen has its name. @param {Routes} routes */
export function knownPlace(routes) {
  const place = currentPlace();
  return Object.hasOwn(routes, place.name) ? place : { ...place, name: HOME };
}

/** Starts to load all that a screen needs. @param {Route} route */
export const needsOf = (route) => ({
  words: needWords(...route.words),
  rules: route.withoutPdn ? loadMoves() : loadRules(),
  module: route.load(),
});
