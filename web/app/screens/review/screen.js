import { html, unsafeCSS } from 'lit';
import { lastLoss } from '../../../model/review/combination.js';
import { recall } from '../../data/games.js';
import { KeptGame } from '../../parts/study/kept-game.js';
import benchStyles from '../../parts/study/workbench.css';
import { icon } from '../../ui/icons.js';
import { Screen } from '../../ui/screen.js';
import { t } from '../../ui/words.js';
import { reviewOf, ReviewPage } from './page.js';
import styles from './review.css';
import { ownSide, secondTry } from './second-try.js';
import storyStyles from './story.css';
import { Story } from './story.js';

export default class extends Screen {
  /** @override */
  static styles = unsafeCSS(benchStyles + styles + storyStyles);

  /** @override @type {typeof Screen.prepare} */
  static prepare = ({ handover }) => recall(handover?.id);

  /** @type {{ render: () => unknown } | undefined} */
  #content;

  /** @override */
  open() {
    const kept = new KeptGame(this.damier, this.handover ?? {});
    if (kept.tree.last === kept.tree.root) return;
    this.#content = this.#secondTry(kept) ?? this.#story(kept) ?? new ReviewPage(this, kept);
  }

  /** `?try=PLY` @param {KeptGame} kept */
  #secondTry(kept) {
    if (!this.params.has('try')) return undefined;
    const review = reviewOf(kept);
    const mistake = review.mistakes.find(({ ply }) => ply.index === Number(this.params.get('try')));
    return mistake && { render: secondTry(this, kept, review, mistake) };
  }

  /** `?explain` @param {KeptGame} kept */
  #story(kept) {
    const side = this.handover?.side ?? kept.tree.current.turn;
    const episode = this.params.has('explain') ? lastLoss(kept.tree.current.path(), side) : [];
    return episode.length > 0 ? new Story(this, episode, side, side === ownSide(kept)) : undefined;
  }

  /** @override */
  render() {
    return (
      this.#content?.render() ??
      html`<div class="empty">
        ${icon('chart')}
        <p>${t('review.noGame')}</p>
        <div class="row">
          <a class="button" href="#history">${t('common.screens.history')}</a>
          <a class="button" href="#games">${t('common.screens.games')}</a>
        </div>
      </div>`
    );
  }
}
