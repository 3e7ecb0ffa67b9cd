/** @import { Phrase } from '../../../i18n/words.js' */
/** @import { Options, SavedGame } from '../../data/games.js' */
/** @import { Screen } from '../../ui/screen.js' */
import { computer, perfected } from '../../../table/computer.js';
import { memoryOf } from '../../../table/memory.js';
import { here } from '../../../table/opponents.js';
import { Timekeeper } from '../../../table/timekeeper.js';
import { currentGameId, watchGames } from '../../data/games.js';
import { computerSide, FIRST_GAME, newGame } from '../../data/options.js';
import { reportFault } from '../../data/store.js';
import { describeResult, handoverOf, treeOf } from '../../parts/played/export.js';
import { playerOf } from '../../parts/played/players.js';
import { tableFor } from '../../ui/boards.js';
import { notify } from '../../ui/notices.js';
import { needWords, t } from '../../ui/words.js';
import { askClaim, describeRuling } from './claims.js';
import { askOffer } from './endings.js';
import { Slot } from './slot.js';

/** @typedef {SavedGame & { flipped?: boolean }} PlayedGame */

/** @type {typeof import('./post.js') | undefined} */
export let byLink;

/** Before a game by link is opened. */
export async function loadByLink() {
  [byLink] = await Promise.all([import('./post.js'), needWords('friend')]);
}

/** @type {typeof import('./companion.js') | undefined} */
let companions;

export async function loadCompanion() {
  [companions] = await Promise.all([import('./companion.js'), needWords('family')]);
}

/** @param {SavedGame} saved */
function opponentOf({ options, seed }) {
  const side = computerSide(options);
  if (!side) return here({ offer: askOffer, claim: askClaim });
  const machine = computer({ level: options.paced ?? options.level, side, seed });
  return options.perfect ? perfected(machine) : machine;
}

/** The game on the play screen: the table, and around it the clocks and the saving. */
export class Match {
  #onChange;
  #slot = new Slot();
  /** What never changes during the game, and the rest as it was when the game was opened. */
  #opened = newGame(FIRST_GAME);
  /** How the game stood when it was last followed. @type {unknown[]} */
  #stood = [];
  /** @type {number | undefined} */
  #touched;
  #drawSuggested = false;
  #lookingBack = false;
  #opening = false;
  #following = new AbortController();
  /** @type {import('./post.js').Post | undefined} for a game by link */
  post;
  /** @type {import('./companion.js').Companion | undefined} */
  companion;
  /** By a hint, a warning, a take-back or an analysis. */
  aided = false;
  /** @type {Timekeeper | undefined} */
  time;
  /** The user sits behind the other side. */
  flipped = false;
  /** Another tab has the game: this one only watches. */
  elsewhere = false;
  /** The page's own remark. It outlasts the computer's reply, which comes too soon for it to have been read. @type {Phrase | undefined} */
  note;

  /** @param {Screen} screen */
  constructor(screen) {
    const { damier, left: signal } = screen;
    // First, so that the clock is stopped and saved while the table still stands.
    signal.addEventListener('abort', () => this.time?.pause());
    const table = (this.table = tableFor(screen));
    this.damier = damier;
    this.#onChange = () => screen.requestUpdate();
    table.on('change', () => this.#opening || this.#follow());
    table.on('move', ({ human }) => human && (this.note = undefined));
    table.on('jump', () => table.referee.correcting || (this.note = undefined));
    if (companions) this.companion = new companions.Companion(this);
    // A failure is told once the companion is asked for something.
    table.on('move', () => this.accompanied().catch(() => {}));
    table.on('gameover', () => this.withCompanion((companion) => companion.noteResult()));
    table.on('undone', () => this.noteAid());
    table.on('ruling', (ruling) => this.remark(() => describeRuling(ruling, this.opponentName)));
    table.on('declined', (offer) => {
      if (this.opponentName)
        this.remark(() => t(`play.offers.declined.${offer}`, { name: this.opponentName }));
    });
    watchGames(() => this.#slot.changedElsewhere && this.#watch(), signal);
    addEventListener('pagehide', () => this.time?.pause(), { signal });
    const id = currentGameId();
    if (!id || !this.#load(new Slot(id))) this.#open(this.#opened, this.#slot);
  }

  get id() {
    return this.#slot.id;
  }

  get options() {
    return this.#opened.options;
  }

  /** None for someone at the same board. */
  get opponentName() {
    const side = computerSide(this.options);
    return this.post?.name ?? (side && playerOf(this.options, side).name);
  }

  /** At the table it is not suggested: the turns when it was not would give a capture away. */
  get mayDeclare() {
    return this.table.state.mayDeclareDraw && !this.options.table;
  }

  /** In a game by link the engine, and every screen that has it, waits for the end. */
  get unaided() {
    return this.post !== undefined && !this.post.isOver;
  }

  /** An opponent who is not here is weighing an offer or a fault. */
  get deciding() {
    return Boolean(this.opponentName && this.table.awaited && this.table.awaited !== 'move');
  }

  /** @returns {PlayedGame} */
  get saved() {
    const { started, options, seed } = this.#opened;
    const { last, end } = this.table.tree;
    const times = this.time?.clock.toJSON();
    return {
      started,
      options,
      seed,
      game: { ...last.game, end },
      times,
      flipped: this.flipped || undefined,
      aided: this.aided || undefined,
      ...memoryOf(this.table),
    };
  }

  get handover() {
    return handoverOf(this.damier, this.id, this.saved);
  }

  /** Starts a game. The one before stays in the history. @type {(options: Options, game?: SavedGame['game']) => void} */
  begin(options, game) {
    const previous = this.#slot;
    this.time?.pause();
    this.#open({ ...newGame(options), ...(game && { game }) }, new Slot());
    previous.discardIfEmpty();
    this.#save();
  }

  /** Opens a game by link as it is now kept. @param {string} id */
  switchTo(id) {
    const previous = this.#slot;
    this.time?.pause();
    if (!this.#load(id === previous.id ? previous : new Slot(id))) return;
    if (id !== previous.id) previous.discardIfEmpty();
    this.announceTurn();
  }

  /** Says how a game by link stands, which changes between two visits. */
  announceTurn() {
    const { post, table } = this;
    const result = describeResult(table.state);
    if (post?.bringsMove) table.board.announce(table.board.describe('last'));
    if (post)
      table.board.announce(
        [`${result?.title ?? post.headline}.`, result?.reason, post.remark?.text].join(' '),
      );
  }

  async accompanied() {
    if (!companions) await loadCompanion();
    if (!this.companion && companions) {
      this.companion = new companions.Companion(this);
      this.#onChange();
    }
    return /** @type {NonNullable<Match['companion']>} */ (this.companion);
  }

  /** @template T @param {(companion: NonNullable<Match['companion']>) => T} use */
  withCompanion(use) {
    const fail = () => void notify(t('common.loadFailed'), { kind: 'warning' });
    return this.accompanied().then(use, fail);
  }

  noteAid() {
    if (this.aided || this.table.state.outcome || !computerSide(this.options)) return;
    this.aided = true;
    this.#save();
  }

  flip() {
    this.flipped = !this.flipped;
    this.#save();
    this.#onChange();
  }

  takeOver() {
    if (!this.#load(this.#slot)) this.#open(this.saved, new Slot());
    this.#save();
  }

  /** Shows a remark and has it read aloud. @param {Phrase} note */
  remark(note) {
    this.table.board.announce(note(t));
    this.note = note;
    this.#onChange();
  }

  /** @type {(slot: Slot, watching?: boolean) => boolean} */
  #load(slot, watching) {
    const stored = slot.read();
    const post = byLink?.Post.open(this, slot.id);
    const saved = post ? { ...stored, ...post.saved } : stored;
    // Every link opens a tab, and none need own a game that has no clock and no engine.
    if (!saved || !this.#open(saved, slot, watching && !post, post)) return false;
    if (post && !watching) this.#save();
    return true;
  }

  /** @type {(saved: PlayedGame, slot: Slot, watching?: boolean, post?: Match['post']) => boolean} false if it is damaged */
  #open(saved, slot, watching = false, post = undefined) {
    const { table } = this;
    const { options } = saved;
    const tree = treeOf(this.damier, saved);
    if (!tree) {
      reportFault('damaged');
      return false;
    }
    const opponent = post?.opponent ?? opponentOf(saved);
    this.#following.abort();
    this.#following = new AbortController();
    this.post = post;
    post?.follow(this.#following.signal);
    this.#opening = true;
    if (watching) table.pause();
    table.start(tree, { ...saved, opponent, table: options.table, animate: post?.bringsMove });
    if (!watching) table.resume();
    this.#opening = false;
    this.#opened = saved;
    this.#slot = slot;
    this.elsewhere = watching;
    this.flipped = saved.flipped === true;
    this.aided = saved.aided === true;
    if (tree.state.outcome) this.accompanied().catch(() => {});
    this.note = undefined;
    this.#drawSuggested = false;
    this.time?.stop();
    this.time = options.minutes
      ? new Timekeeper(table, saved, { onTick: this.#onChange, onSave: () => this.#save() })
      : undefined;
    this.#movedOn();
    this.#touched = table.referee.touched;
    this.#follow();
    return true;
  }

  #watch() {
    const first = !this.elsewhere;
    if (!this.#load(this.#slot, true)) return;
    if (this.post) this.announceTurn();
    else if (first) this.table.board.announce(t('play.status.elsewhere'));
  }

  /** Whether the game has changed since this was last asked. */
  #movedOn() {
    const { ply, tree, fault } = this.table;
    const before = this.#stood;
    this.#stood = [ply, tree.end, fault];
    return this.#stood.some((part, index) => part !== before[index]);
  }

  #follow() {
    const { board, referee, lookingBack, humanToMove } = this.table;
    const moved = this.#movedOn();
    this.time?.follow(this.elsewhere);
    if (moved || referee.touched !== this.#touched) this.#save();
    this.#touched = referee.touched;
    // The suggestion stays on show, but is read aloud only once.
    if (this.mayDeclare && humanToMove && !this.#drawSuggested) {
      this.#drawSuggested = true;
      board.announce(t('play.status.mayDeclare'));
    }
    // The board is locked from here on, which only the eye would notice.
    if (lookingBack && !this.#lookingBack) board.announce(t('play.status.viewing'));
    this.#lookingBack = lookingBack;
    this.#onChange();
  }

  #save() {
    if (!this.elsewhere && !this.#slot.write(this.saved)) {
      notify(t('play.status.forked'), { kind: 'warning' });
    }
  }
}
