// The code under each board is read from the board itself, so the two cannot differ.
for (const board of document.querySelectorAll('damier-board')) {
  const listing = document.createElement('pre');
  const code = listing.appendChild(document.createElement('code'));
  code.textContent = board.outerHTML.replace('numbers=""', 'numbers');
  board.after(listing);

  for (const type of ['move', 'gameover', 'solved', 'error']) {
    board.addEventListener(type, (event) => {
      const { detail } = /** @type {CustomEvent} */ (event);
      document.querySelector('#event')?.replaceChildren(`${type} ${JSON.stringify(detail)}`);
    });
  }
}
