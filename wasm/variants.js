// Written from the core's table: build/native/write-variants > wasm/variants.js
// prettier-ignore
export const VARIANTS = /** @type {Record<string, import('./types.js').VariantFacts>} */ ({
  international: { size: 10, men: 20, fen: 'W:W31-50:B1-20', gameType: 20, countedPlies: 50, priorities: ['pieces'], repetitions: 3, kingMoves: 25, counts: [[5, 'loneKing', 1, 2, 1], [16, 'loneKing', 3, 3, 1]] },
  brazilian: { size: 8, men: 12, fen: 'W:W21-32:B1-12', gameType: 26, countedPlies: 120, lettered: true, priorities: ['pieces'], repetitions: 3, kingMoves: 15, counts: [[5, 'loneKing', 1, 2, 1], [5, 'kingOnDiagonal', 3, 3, 1], [15, 'loneKing', 3, 12, 3], [30, 'inAll', 4, 5, 0], [60, 'inAll', 6, 7, 0]] },
  russian: { size: 8, men: 12, fen: 'W:W21-32:B1-12', gameType: 25, countedPlies: 120, lettered: true, crownsInPassing: true, freeChoice: true, priorities: [], repetitions: 3, kingMoves: 15, counts: [[5, 'loneKing', 1, 2, 1], [5, 'kingOnDiagonal', 3, 3, 1], [15, 'loneKing', 3, 12, 3], [30, 'inAll', 4, 5, 0], [60, 'inAll', 6, 7, 0]] },
  english: { size: 8, men: 12, fen: 'B:W21-32:B1-12', gameType: 21, countedPlies: 80, namesBlackFirst: true, forwardOnly: true, shortKings: true, freeChoice: true, priorities: [], repetitions: 3, kingMoves: 40, counts: [] },
  italian: { size: 8, men: 12, fen: 'W:W21-32:B1-12', gameType: 22, countedPlies: 80, mirrored: true, forwardOnly: true, shortKings: true, menSpareKings: true, priorities: ['pieces', 'withKing', 'kings', 'kingSoonest'], repetitions: 4, kingMoves: 40, counts: [] },
  spanish: { size: 8, men: 12, fen: 'W:W1-12:B21-32', gameType: 24, countedPlies: 40, mirrored: true, numberedFromWhite: true, forwardOnly: true, priorities: ['pieces', 'kings'], repetitions: 3, kingMoves: 20, counts: [[12, 'diagonalTaken', 3, 3, 3]] },
  pool: { size: 8, men: 12, fen: 'B:W21-32:B1-12', gameType: 23, countedPlies: 60, freeChoice: true, priorities: [], repetitions: 3, kingMoves: 30, counts: [[13, 'loneKing', 3, 3, 3]] },
  frisian: { size: 10, men: 20, fen: 'W:W31-50:B1-20', gameType: 40, countedPlies: 14, takesStraight: true, kingRuns: true, priorities: ['value', 'pieces', 'withKing'], repetitions: 0, kingMoves: 0, counts: [[2, 'loneKing', 1, 1, 1], [7, 'loneKing', 2, 2, 2]] },
  frysk: { size: 10, men: 5, fen: 'W:W46-50:B1-5', gameType: 97, countedPlies: 14, takesStraight: true, kingRuns: true, priorities: ['value', 'pieces', 'withKing'], repetitions: 0, kingMoves: 0, counts: [[2, 'loneKing', 1, 1, 1], [7, 'loneKing', 2, 2, 2]] },
  breakthrough: { size: 10, men: 20, fen: 'W:W31-50:B1-20', gameType: 96, countedPlies: 0, firstKingWins: true, priorities: ['pieces'], repetitions: 0, kingMoves: 0, counts: [] },
  losing: { size: 10, men: 20, fen: 'W:W31-50:B1-20', gameType: 98, countedPlies: 0, firstStuckWins: true, priorities: ['pieces'], repetitions: 3, kingMoves: 0, counts: [] },
});
