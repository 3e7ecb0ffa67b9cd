import { html } from 'lit';

/** @typedef {'calm' | 'thinking' | 'glad' | 'sorry'} Mood */

const afterPaint = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/** One of the drawings of ./portraits. It has its room at once, and is fetched once the rest shows. */
class Portrait extends HTMLElement {
  static observedAttributes = ['of', 'mood'];
  #drawing = '';

  async attributeChangedCallback() {
    const name = this.getAttribute('of') ?? '';
    if (name !== this.#drawing) {
      this.#drawing = name;
      const markup = await afterPaint()
        .then(async () => (await import(`./portraits/${name}.svg`)).default)
        // Its name is always written beside it.
        .catch(() => '');
      if (name === this.#drawing) this.innerHTML = markup;
    }
    for (const face of this.querySelectorAll('[data-mood]')) {
      const shown = face.getAttribute('data-mood') === this.getAttribute('mood');
      face.setAttribute('display', shown ? 'inline' : 'none');
    }
  }
}

customElements.define('damier-portrait', Portrait);

/** @type {(name: string, mood?: Mood) => unknown} */
export const portrait = (name, mood = 'calm') =>
  html`<damier-portrait of=${name} mood=${mood} aria-hidden="true"></damier-portrait>`;
