/** @import { Slip } from '../../model/review/slips.js' */
/** @import { News } from '../../table/drill.js' */
/** @import { Screen } from '../ui/screen.js' */
import { html } from 'lit';
import { goodMoves } from '../../model/review/slips.js';
import { Thinker } from '../../model/thinker.js';
import { GameTree } from '../../model/tree.js';
import { demonstrate, Drill } from '../../table/drill.js';
import { coach } from '../../widgets/coach.js';
import { MoveField } from '../../widgets/move-field.js';
import { noteRetry } from '../data/deck.js';
import { tableFor } from '../ui/boards.js';
import { button } from '../ui/buttons.js';
import { keepMovesWhole } from '../ui/moves.js';
import { stage } from '../ui/stage.js';
import { t } from '../ui/words.js';

/**
 * What a screen puts round the exercise.
 * @typedef {object} Frame
 * @property {() => unknown} heading
 * @property {() => { label: string, onClick: () => unknown }} onward
 * @property {() => void} [onAnswered] the better move has been found or shown
 */

/** A second try at a move that went wrong in a game. Any move that is good enough solves it. */
export class Retry {
  #slip;
  #frame;
  #table;
  #drill;
  #field;
  #thinker;
  #turn;
  #ready = false;
  #noted = false;

  /**
   * Throws the core's error if the slip's moves are not legal.
   * @param {Screen} screen
   * @param {Slip} slip
   * @param {Frame} frame
   */
  constructor(screen, slip, frame) {
    const tree = new GameTree(screen.damier, { fen: slip.fen });
    const [played] = tree.root.follow([slip.played]);
    tree.root.follow(slip.line);
    const table = (this.#table = tableFor(screen, { orientation: tree.root.turn }));
    const drill = (this.#drill = new Drill(table, (news) => this.#tell(news)));
    this.#slip = slip;
    this.#frame = frame;
    this.#turn = tree.root.turn;
    this.#field = new MoveField(table);
    this.#thinker = new Thinker(screen.damier, () => screen.requestUpdate());
    table.start(tree, { sides: [], endless: true });
    table.on('change', () => {
      if (drill.mistakes + drill.hints > 0 || this.#over) this.#note();
      const path = table.ply.parent ? undefined : played.move?.path;
      table.board.set({ arrows: path ? [{ path, tone: 'bad', weight: 0.5 }] : [] });
    });
    table.on('move', ({ ply }) => {
      if (ply.index === 1 && ply.input === slip.line[0])
        demonstrate(table, slip.line.slice(1), screen.left);
    });
    table.emit('change');
    screen.classList.add('coached');
    screen.keepFocus(() => (this.#over ? screen.find('.actions > *') : table.board));
    screen.left.addEventListener('abort', () => {
      this.#thinker.stop();
      drill.stop();
    });
    this.#thinker.think(
      (mind) => goodMoves(slip, tree.root, mind),
      (moves) => {
        this.#ready = true;
        drill.start({ fen: slip.fen, lines: moves.map((move) => [move]) });
        table.board.announce(`${this.#task} ${table.board.describe('position')}`);
      },
    );
  }

  get #over() {
    return this.#drill.status === 'solved' || this.#drill.status === 'revealed';
  }

  get #task() {
    const { kind, played } = this.#slip;
    return t(`revision.tasks.${kind}`, { side: this.#turn, played });
  }

  /** The first thing that the player does is their answer. */
  #note() {
    const { mistakes, hints, status } = this.#drill;
    if (!this.#noted) noteRetry(this.#slip, status === 'solved' && mistakes + hints === 0);
    this.#noted = true;
    if (this.#over) this.#frame.onAnswered?.();
  }

  /** @param {News} news */
  #tell({ kind, move }) {
    const { played, line } = this.#slip;
    const words = { ...move, best: line[0] };
    if (kind === 'wrong')
      return t(move?.text === played ? 'revision.same' : 'revision.notEnough', words);
    if (kind === 'solved')
      return t(move?.text === line[0] ? 'revision.best' : 'revision.good', words);
    return t(kind === 'revealed' ? 'revision.answer' : `drill.news.${kind}`, words);
  }

  get #message() {
    if (this.#thinker.failure) return { text: t('game.engineFailed'), tone: 'error' };
    if (!this.#ready) return { text: t('revision.preparing'), tone: 'info' };
    const { message } = this.#drill;
    return message && { ...message, text: keepMovesWhole(message.text) };
  }

  #actions() {
    const onward = { ...this.#frame.onward(), action: 'next' };
    if (this.#over) return html`${button({ ...onward, icon: 'next', kind: 'primary' })}`;
    const skip = button({ ...onward, label: t('revision.skip'), action: 'skip' });
    if (this.#thinker.failure) {
      const onClick = () => {
        this.#thinker.retry();
        this.#table.emit('change');
      };
      return html`${button({ label: t('common.retry'), action: 'retry', onClick })} ${skip}`;
    }
    const disabled = !this.#ready;
    return html`${button({ label: t('drill.hint'), icon: 'hint', action: 'hint', disabled, onClick: () => this.#drill.hint() })}
    ${button({ label: t('drill.reveal'), action: 'reveal', disabled, onClick: () => this.#drill.reveal() })}
    ${skip}`;
  }

  render() {
    return stage({
      board: this.#table.board.element,
      panel: html`<header class="heading">${this.#frame.heading()}</header>
        ${coach(keepMovesWhole(this.#task), this.#message)}
        <div class="actions">${this.#actions()}</div>
        <div class="typed">${this.#field.element}</div>`,
    });
  }
}
