import { wordsIn } from '../i18n/words.js';
import { MoveAnimation, nudge } from './animation.js';
import { CHOOSER_STYLES, createChooser } from './chooser.js';
import { describeMove, describePosition } from './describe.js';
import { MoveEntry } from './entry.js';
import { readArrangement, START_FEN } from './fen.js';
import { opposite, squareAt } from './geometry.js';
import { Hand } from './hand.js';
import { commandOf, keyOf, nextAfter, walk } from './keyboard.js';
import { adopt, widget } from './markup.js';
import { Announcer, narrate } from './narration.js';
import { PointerInput, squareOfEvent } from './pointer.js';
import { Presses } from './press.js';
import { BOARD_STYLES } from './styles.js';
import { BoardView } from './view.js';

export { LESSON_PACE } from './animation.js';

/** @typedef {import('./entry.js').Move} Move */
/** @typedef {import('./overlay.js').Route} Route */
/** @typedef {import('./entry.js').EntryEvent | import('./hand.js').HandEvent | import('./press.js').PressEvent} BoardEvent */

/**
 * @typedef {object} Settings
 * @property {string} fen
 * @property {import('../i18n/language.js').Language} language
 * @property {import('./geometry.js').Side} orientation
 * @property {boolean} numbers
 * @property {number} pace multiplies every duration; 0 for no animation
 * @property {'none' | 'moves' | 'press' | 'table'} input
 * @property {readonly Move[]} moves what may be entered; none locks the board
 * @property {number} [touched] at the table, the piece already touched in this turn
 * @property {import('./overlay.js').Annotations | null} [explanation] the game's own marks, beside its user's
 * @property {(move: Move) => void} [onMove]
 * @property {(refusal: { path: number[], light?: boolean }) => void} [onRefuse]
 * @property {(attempt: import('./hand.js').Attempt) => void} [onTurn] a turn at the table is over
 * @property {(step: BoardEvent) => void} [onStep] any progress in entering a move
 * @property {(square: number, how: { secondary: boolean }) => void} [onPress]
 * @property {(from: number, to: number) => void} [onDrag] `to` is 0 off the board
 * @property {(text: string, say: () => void) => void} [onAnnounce] decides when and where a text is spoken
 * @property {(beat: import('./animation.js').Beat) => void} [onBeat]
 */
/** @typedef {Settings & import('./overlay.js').Annotations} BoardOptions */

/** The board that people play on. It is handed a position and its legal moves, and knows no rule. */
export class Board {
  /** @type {BoardOptions} */
  #options = {
    fen: START_FEN,
    language: 'en',
    orientation: 'white',
    numbers: true,
    pace: 1,
    input: 'none',
    moves: [],
  };
  #position = readArrangement(START_FEN);
  #view = new BoardView();
  #announcer = new Announcer();
  /** @type {MoveEntry | Hand | Presses} */
  #entry = new Presses([]);
  /** @type {{ route: Route, animation: MoveAnimation } | null} */
  #playing = null;
  /** @type {HTMLElement | null} */
  #chooser = null;
  /** @type {Move | null} */
  #previewed = null;
  /** Hops of the move being reported that the player has already made; Infinity at the table. */
  #entered = 0;
  #cursor = 0;
  #pointer;

  /**
   * @param {Partial<BoardOptions>} [options]
   * @param {ShadowRoot} [home] a shadow root that will hold the board, which then needs none of its own
   */
  constructor(options = {}, home) {
    const view = this.#view;
    view.element.append(this.#announcer.element);
    const shell = home ? { element: view.element, root: home } : widget('damier-surface');
    adopt(shell.root, BOARD_STYLES, CHOOSER_STYLES);
    if (!home) shell.root.append(view.element);
    /** @type {HTMLElement} */
    this.element = shell.element;

    this.#pointer = new PointerInput(view, {
      orientation: () => this.#options.orientation,
      mayGrab: (square) => this.#entry.mayGrab(square),
      wantsSecondary: () => this.#options.input === 'press',
      press: (square, secondary) => this.#press(square, secondary),
      grab: (square) => {
        const entry = this.#entry;
        this.#act(() => entry.grab(square));
        if (entry instanceof Presses) return square;
        return entry.path.at(-1) === square ? entry.path[0] : 0;
      },
      drop: (from, to) => {
        if (to !== null) this.#act(() => this.#entry.press(to, true), true);
        else if (this.#entry instanceof Presses) this.#options.onDrag?.(from, 0);
        else this.#act(() => this.#entry.cancel());
      },
    });
    view.element.addEventListener('keydown', (event) => this.#key(event));
    view.grid.addEventListener('focusin', (event) => {
      this.#cursor = squareOfEvent(event);
      this.#draw();
    });
    this.set(options);
  }

  /** @returns {Readonly<BoardOptions>} */
  get options() {
    return this.#options;
  }

  get words() {
    return wordsIn(this.#options.language);
  }

  /** The state of the player's hand in table mode. */
  get hand() {
    const hand = this.#entry instanceof Hand ? this.#entry : null;
    const canEnd = (hand?.path.length ?? 0) > 1;
    const { adjusting = false, touched = null, stepped = false } = hand ?? {};
    return { adjusting, touched, stepped, canEnd };
  }

  /** @param {Partial<BoardOptions>} changes */
  set(changes) {
    const old = this.#options;
    const { fen = old.fen, moves = old.moves, input = old.input } = changes;
    const moved = fen !== old.fen;
    if (moved) this.#position = readArrangement(fen);
    // These belong to one position.
    const stale = moved ? { moves: [], lastMove: null, explanation: null, touched: undefined } : {};
    this.#options = { ...old, ...stale, ...changes, fen, input };
    const flipped = this.#options.orientation !== old.orientation;
    const newMoves = moves !== old.moves && moves.length + old.moves.length > 0;
    const newInput = input !== old.input || !this.#options.onDrag !== !old.onDrag;
    if (moved || newMoves || newInput) this.#restart();
    if (moved || flipped) this.#playing?.animation.stop();
    this.#draw();
  }

  /**
   * Animates a move. The board holds the new position at once; the promise is for the eye.
   * @param {Route} move
   * @param {string} fen the position after it
   * @param {number} [pace]
   * @returns {Promise<void>}
   */
  play(move, fen, pace = this.#options.pace) {
    const before = this.#position;
    this.#playing?.animation.stop();
    this.set({ fen, lastMove: move });
    const { orientation } = this.#options;
    return new Promise((resolve) => {
      const animation = new MoveAnimation(this.#view, {
        move,
        before,
        after: this.#position,
        entered: this.#entered,
        orientation,
        pace,
        onBeat: (beat) => this.#options.onBeat?.(beat),
        onEnd: () => {
          this.#playing = null;
          this.#draw();
          resolve();
        },
      });
      this.#playing = { route: { path: move.captures?.length ? move.path : [] }, animation };
      if (pace === 0) animation.skip();
      else this.#draw();
    });
  }

  /** "J'adoube": the next piece touched is only adjusted. Said again, it is withdrawn. */
  adjust() {
    const hand = this.#entry;
    if (!(hand instanceof Hand) || hand.moves.length === 0) return;
    hand.adjusting = !hand.adjusting;
    if (hand.adjusting) this.announce(this.words('game.input.adjusting'));
    this.#options.onStep?.({ type: 'none' });
  }

  endTurn() {
    const hand = this.#entry;
    if (hand instanceof Hand) this.#act(() => hand.endTurn());
  }

  /** @param {string} text */
  announce(text) {
    const { language, onAnnounce } = this.#options;
    const say = () => this.#announcer.say(text, language);
    if (text && onAnnounce) onAnnounce(text, say);
    else say();
  }

  /** @param {'last' | 'position'} subject */
  describe(subject) {
    const { lastMove, drawn } = this.#options;
    if (subject === 'position') return describePosition(this.#position, this.words, drawn);
    if (!lastMove) return this.words('game.input.noLastMove');
    return describeMove(lastMove, opposite(this.#position.turn), this.words);
  }

  focus() {
    this.#view.square(this.#tabStop)?.focus();
  }

  get #tabStop() {
    return this.#cursor || squareAt({ row: 6, column: 3 }, this.#options.orientation);
  }

  #restart() {
    const { input, moves, touched, onDrag } = this.#options;
    this.#pointer.cancel();
    this.#showChoices([]);
    if (input === 'moves') this.#entry = new MoveEntry(this.#position, moves);
    else if (input === 'table') this.#entry = new Hand(this.#position, moves, touched);
    else
      this.#entry = new Presses(
        input === 'press' && onDrag ? [...this.#position.pieces.keys()] : [],
      );
  }

  #draw() {
    const sketch = this.#entry.sketch();
    const previewed = this.#previewed;
    if (previewed) sketch.routes = sketch.routes?.filter(({ path }) => path === previewed.path);
    if (this.#playing?.route.path.length) sketch.routes = [this.#playing.route];
    const cursor = this.#options.input === 'none' ? 0 : this.#tabStop;
    this.#view.draw({ ...this.#options, position: this.#position, cursor, sketch });
    this.#view.grid.ariaDescription = cursor ? this.words('game.input.keysHint') : null;
  }

  /** @type {(square: number, secondary?: boolean) => void} */
  #press(square, secondary = false) {
    if (this.#options.input === 'none') return;
    if (secondary) this.#options.onPress?.(square, { secondary });
    else this.#act(() => this.#entry.press(square));
  }

  /**
   * Advances the entry by one step, shows it, and reports what came of it.
   * @type {(advance: () => BoardEvent, dropped?: boolean) => void}
   */
  #act(advance, dropped = false) {
    const hops = this.#entry.path.length - 1;
    const step = advance();
    const entry = this.#entry;
    const options = this.#options;
    if (step.type === 'press') return options.onPress?.(step.at, { secondary: false });
    if (step.type === 'drag') return options.onDrag?.(step.from, step.to);
    if (step.type !== 'none') this.#playing?.animation.stop();
    if (step.type === 'turn' && entry instanceof Hand) entry.clear();
    if (step.type === 'adjust') nudge(this.#view.sprite(step.square));
    this.#showChoices(entry instanceof MoveEntry ? entry.choices : []);
    this.#draw();
    this.announce(narrate(step, entry.sketch(), this.words));
    if (step.type === 'none') return;
    options.onStep?.(step);
    if (step.type === 'refusal') options.onRefuse?.({ path: step.path, light: step.light });
    if (step.type === 'move') {
      // A piece dragged past several victims still shows its route.
      this.#entered = hops + Number(dropped && step.move.path.length === hops + 2);
      options.onMove?.(step.move);
    } else if (step.type === 'turn') {
      this.#entered = Infinity;
      options.onTurn?.(step.attempt);
    }
    this.#entered = 0;
    if (step.type === 'turn') for (const square of step.next) this.#press(square);
  }

  /** @param {readonly Move[]} moves */
  #showChoices(moves) {
    if (this.#chooser?.matches(':focus-within')) this.focus();
    this.#chooser?.remove();
    this.#chooser = this.#previewed = null;
    const entry = this.#entry;
    if (moves.length === 0 || !(entry instanceof MoveEntry)) return;
    this.#chooser = createChooser({
      moves,
      orientation: this.#options.orientation,
      t: this.words,
      onChoose: (move) => this.#act(() => entry.choose(move)),
      onPreview: (move) => {
        this.#previewed = move;
        this.#draw();
      },
    });
    this.#view.element.append(this.#chooser);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.#obey(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @type {(event: KeyboardEvent) => boolean} whether the key meant something here */
  #obey(event) {
    const entry = this.#entry;
    const { input, orientation } = this.#options;
    const square = squareOfEvent(event);
    const command = commandOf(keyOf(event));
    const chosen = entry instanceof MoveEntry && entry.choices[Number.parseInt(event.key) - 1];
    const { targets = [], movable = [] } = entry.sketch();
    const goal =
      command === 'next' && input !== 'table'
        ? nextAfter(targets.length > 0 ? targets : movable, square)
        : walk(keyOf(event), square, orientation);

    if (chosen) this.#act(() => entry.choose(chosen));
    else if (command === 'cancel' && entry.path.length > 0) {
      this.#pointer.cancel();
      this.#act(() => entry.cancel());
    } else if (!square) return false;
    else if (goal) this.#view.square(goal)?.focus();
    else if (command === 'press') this.#press(square);
    else if (command === 'erase' && input === 'press') this.#press(square, true);
    else if (command === 'last' || command === 'position') this.announce(this.describe(command));
    else if (command === 'help')
      this.announce(this.words(input === 'table' ? 'game.input.tableKeys' : 'game.input.keys'));
    else if (command === 'adjust' && input === 'table') this.adjust();
    else if (command === 'finish' && input === 'table') this.endTurn();
    else return false;
    return true;
  }
}
