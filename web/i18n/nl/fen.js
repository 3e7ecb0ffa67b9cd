/** @type {typeof import('../fr/fen.js').default} */
export default {
  'no-turn': 'Een FEN-stand begint met wie aan zet is: W voor wit, B voor zwart.',
  'side-missing': 'De stukken van een van beide spelers ontbreken.',
  'side-twice': 'De stukken van één speler staan er twee keer.',
  'unexpected-text': 'Deze tekst is geen FEN-stand, zoals W:W31,32,K46:B18,19.',
  'square-out-of-range': (square) =>
    `Veld ${square} bestaat niet: de velden lopen van 1 tot en met 50.`,
  'square-twice': (square) => `Veld ${square} staat er twee keer.`,
  'reversed-range': 'Een reeks velden loopt van laag naar hoog, zoals 31-35.',
  'man-on-crowning-row': (square) =>
    `Op ${square} kan geen schijf blijven staan: op de damlijn wordt ze een dam.`,
  'too-many-pieces': 'Een speler kan niet meer dan 20 stukken hebben.',
};
