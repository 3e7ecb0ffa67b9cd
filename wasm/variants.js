// Written from the core's table: build/native/write-variants > wasm/variants.js
// prettier-ignore
export const VARIANTS = /** @type {Record<string, import('./types.js').VariantFacts>} */ ({
  international: { size: 10, men: 20, fen: 'W:W31-50:B1-20', countedPlies: 50 },
  brazilian: { size: 8, men: 12, fen: 'W:W21-32:B1-12', countedPlies: 120, lettered: true },
  russian: { size: 8, men: 12, fen: 'W:W21-32:B1-12', countedPlies: 120, lettered: true },
  english: { size: 8, men: 12, fen: 'B:W21-32:B1-12', countedPlies: 80 },
  italian: { size: 8, men: 12, fen: 'W:W21-32:B1-12', countedPlies: 80, mirrored: true },
  spanish: { size: 8, men: 12, fen: 'W:W1-12:B21-32', countedPlies: 40, mirrored: true, numberedFromWhite: true },
  pool: { size: 8, men: 12, fen: 'B:W21-32:B1-12', countedPlies: 60 },
  frisian: { size: 10, men: 20, fen: 'W:W31-50:B1-20', countedPlies: 14, kingRuns: true },
  frysk: { size: 10, men: 5, fen: 'W:W46-50:B1-5', countedPlies: 14, kingRuns: true },
  breakthrough: { size: 10, men: 20, fen: 'W:W31-50:B1-20', countedPlies: 0, firstKingWins: true },
  losing: { size: 10, men: 20, fen: 'W:W31-50:B1-20', countedPlies: 0 },
});
