/** @import { Route, Routes } from './navigation.js' */
import { loadMoves, loadRules } from '../../../wasm/rules.js';
import { settings } from '../data/settings.js';
import { currentPlace } from '../ui/router.js';
import { needWords } from '../ui/words.js';

const HOME = 'play';

/** The present place, or home if no screen has its name. @param {Routes} routes */
export function knownPlace(routes) {
  const place = currentPlace();
  return Object.hasOwn(routes, place.name) ? place : { ...place, name: HOME };
}

/** @param {Route} route */
const isFirst = (route) => route.withoutPdn && settings().variant === 'international';

/** Starts to load all that a screen needs. @param {Route} route */
export const needsOf = (route) => ({
  words: needWords(...route.words, ...(isFirst(route) ? [] : ['variants', 'differences'])),
  rules: isFirst(route) ? loadMoves() : loadRules(),
  module: route.load(),
});
