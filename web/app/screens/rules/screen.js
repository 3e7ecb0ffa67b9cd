/** @import { RuleName } from './rules.js' */
import { html, nothing, unsafeCSS } from 'lit';
import { button, link, tool } from '../../ui/buttons.js';
import { icon } from '../../ui/icons.js';
import { callout } from '../../ui/notices.js';
import { Screen } from '../../ui/screen.js';
import { t } from '../../ui/words.js';
import { diagramOf } from './diagram.js';
import styles from './rules.css';
import { DISPUTES, RULES } from './rules.js';

const NAMES = /** @type {RuleName[]} */ (Object.keys(RULES));

export default class extends Screen {
  /** @override */
  static styles = unsafeCSS(styles);

  #diagrams = NAMES.map((name) => diagramOf(this, RULES[name]));

  /** @override */
  open() {
    this.keepPlace();
  }

  /** @param {RuleName} name */
  #visit(name) {
    const section = /** @type {HTMLElement} */ (this.querySelector(`[data-rule=${name}]`));
    section.querySelector('h3')?.focus({ preventScroll: true });
    section.scrollIntoView();
    this.#diagrams[NAMES.indexOf(name)].show();
  }

  /** @type {(dispute: [name: string, rule: RuleName]) => unknown} */
  #dispute = ([name, rule]) => {
    /** @param {string} part */
    const say = (part) => t(`rules.disputes.${name}.${part}`);
    return html`<li>
      <button type="button" class="entry" data-dispute=${name} @click=${() => this.#visit(rule)}>
        <span class="question strong">${say('question')}</span>
        <span class="answer"><strong>${say('verdict')}</strong> ${say('reason')}</span>
        ${icon('next')}
      </button>
    </li>`;
  };

  /** @type {(name: RuleName, index: number) => unknown} */
  #rule = (name, index) => {
    const diagram = this.#diagrams[index];
    const { lesson } = RULES[name];
    return html`<section class="rule card stack" data-rule=${name} aria-labelledby="rule-${name}">
      <div class="text column">
        <h3 class="bar" id="rule-${name}" tabindex="-1">
          <span class="number centred">${index + 1}</span> ${t(`rules.rules.${name}.title`)}
        </h3>
        ${t(`rules.rules.${name}.text`)
          .split('\n')
          .map((paragraph) => html`<p>${paragraph}</p>`)}
      </div>
      <div class="diagram">${diagram.element}</div>
      ${callout(diagram.remark(), 'compact no-print')}
      <div class="controls row no-print">
        ${button({ label: t('rules.show'), icon: 'play', action: 'show', onClick: diagram.show })}
        ${tool({ label: t('rules.reset'), icon: 'undo', bare: true, action: 'reset', disabled: diagram.isUntouched(), onClick: diagram.reset })}
        ${lesson ? link(`#lessons?id=${lesson}`, { label: t('rules.practise'), kind: 'quiet' }) : nothing}
      </div>
    </section>`;
  };

  /** @override */
  render() {
    return html`<div class="page">
      <h2>${t('rules.disputesTitle')}</h2>
      <ul class="disputes items">
        ${Object.entries(DISPUTES).map(this.#dispute)}
      </ul>
      <h2>${t('rules.title')}</h2>
      <p class="no-print">${t('rules.invitation')}</p>
      ${NAMES.map(this.#rule)}
      <p class="muted">${t('rules.source')}</p>
    </div>`;
  }
}
