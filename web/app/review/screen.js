import { html, unsafeCSS } from 'lit';
import { turnAt } from '../../game/record.js';
import { openRecord } from '../analysis/session.js';
import benchStyles from '../analysis/workbench.css';
import { icon } from '../ui/icons.js';
import { Screen } from '../ui/screen.js';
import { common } from '../ui/words.js';
import { lastLoss } from './combination.js';
import { Report } from './report.js';
import styles from './review.css';
import storyStyles from './story.css';
import { Story } from './story.js';
import { words } from './words.js';

export default class extends Screen {
  /** @override */
  static styles = unsafeCSS(benchStyles + styles + storyStyles);

  /** @type {Report | Story | undefined} */
  #content;

  /** @override */
  open() {
    if (!this.handover?.game?.moves.length) return;
    const record = openRecord(this.damier, this.handover);
    const side = this.handover.side ?? turnAt(record.current);
    const episode = this.params.has('explain') ? lastLoss(record.mainLine, side) : [];
    this.#content = episode.length > 0 ? new Story(this, episode, side) : new Report(this, record);
  }

  /** @override */
  render() {
    const { screens } = common();
    return (
      this.#content?.render() ??
      html`<div class="empty">
        ${icon('chart')}
        <p>${words().noGame}</p>
        <div class="row">
          <a class="button" href="#history">${screens.history}</a>
          <a class="button" href="#games">${screens.games}</a>
        </div>
      </div>`
    );
  }
}
