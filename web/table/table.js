/** @import { Damier } from '../../wasm/damier.js' */
/** @import { Ply } from '../../wasm/ply.js' */
/** @import { EndReason, GameInput, MoveInput, Side } from '../../wasm/types.js' */
/** @import { Board } from '../board/board.js' */
/** @import { TableEvent } from './events.js' */
/** @import { Remark } from './explain.js' */
/** @import { Offer, Opponent } from './opponents.js' */
/** @import { PendingFault, Ruling } from './referee.js' */
/** @import { Sound } from './sounds.js' */
import { DamierError } from '../../wasm/error.js';
import { prefersStillness } from '../board/animation.js';
import { Thinker } from '../model/thinker.js';
import { GameTree } from '../model/tree.js';
import { Commentator } from './commentator.js';
import { advise } from './computer.js';
import { Display } from './display.js';
import { hintOf, notice, recallTouch } from './explain.js';
import { recall } from './memory.js';
import { here } from './opponents.js';
import { describeOutcome } from './outcome.js';
import { Referee } from './referee.js';
import { TakenBack } from './taken-back.js';

/**
 * @typedef {object} Terms
 * @property {Opponent} [opponent]
 * @property {readonly Side[]} [sides] those played on this board; the caller plays for any other
 * @property {boolean} [table] the board lets mistakes happen
 * @property {boolean} [endless] play may go on past a draw
 * @property {'line' | 'aside'} [explore] moves are played at the cursor; `aside` never lengthens the game
 * @property {boolean} [animate] show the last move being played
 */

const REPLAY_SLOWNESS = 3;
/** A reply that comes sooner is hard to follow. */
const REPLY_PAUSE_MS = 250;

/** A game being played on a board: the one controller of the page and the element. */
export class Table extends Display {
  opponent = here();
  sides = this.opponent.sides;
  undone = new TakenBack();
  /** @type {PendingFault | null} */
  fault = null;
  /** Holds back a player's move, if it has a warning for it. @type {((ply: Ply) => Remark | undefined) | undefined} */
  guard;
  /** @type {'move' | 'offer' | 'claim'} what the opponent was last asked for */
  #question = 'move';
  /** @type {Terms} */
  #terms = {};
  #paused = false;
  #commentator;
  #thinker;
  #adviser;

  /** @param {{ damier: Damier, board: Board, sound?: (sound: Sound) => void }} parts */
  constructor({ damier, board, sound = () => {} }) {
    super(board, new GameTree(damier));
    const onFailure = () => this.say(notice('game.engineFailed', 'error'));
    this.sound = sound;
    this.referee = new Referee(this.tree.root);
    this.#commentator = new Commentator(board, sound);
    this.#thinker = new Thinker(damier, onFailure);
    this.#adviser = new Thinker(damier, onFailure);
    board.set({
      onBeat: sound,
      onMove: (move) => this.#commit(this.referee.check(move, move)),
      onTurn: (attempt) => this.#commit(this.referee.judge(attempt)),
      onRefuse: ({ path, light }) => this.#commit(this.referee.checkStray(path, light)),
      onStep: (step) => {
        if (step.type === 'select') this.#commentator.picked(step.square);
        if (board.hand.touched && !this.referee.touched) {
          this.referee.touched = board.hand.touched;
          this.#tell({ type: 'touch' });
        }
        this.#tell({ type: 'entry', step });
        this.emit('change');
      },
    });
  }

  /** Where play goes on. */
  get ply() {
    return this.#terms.explore ? this.tree.current : this.tree.last;
  }
  get state() {
    return this.#terms.explore ? this.ply.state : this.tree.state;
  }
  get lookingBack() {
    return this.tree.current !== this.ply;
  }
  get message() {
    return this.#commentator.message;
  }
  /** What the opponent is thinking about, if anything. */
  get awaited() {
    return this.#thinker.busy ? this.#question : null;
  }
  get failure() {
    return this.#thinker.failure ?? this.#adviser.failure;
  }
  get canUndo() {
    return this.opponent.takeBack(this.ply, Boolean(this.tree.end)) !== null;
  }
  get canRedo() {
    return !this.undone.isEmpty;
  }
  get humanToMove() {
    return this.sides.includes(this.ply.turn) && !this.#over;
  }
  get #over() {
    const { outcome, legal } = this.state;
    const endless = this.#terms.endless || this.#terms.explore;
    return endless ? legal.length === 0 : outcome !== null;
  }

  /** @type {(listener: (event: TableEvent) => unknown, signal?: AbortSignal) => void} */
  watch(listener, signal) {
    this.on('table', listener, signal);
  }

  /**
   * Throws the core's error, and changes nothing, if the game is not a legal one.
   * @type {(game?: GameTree | GameInput, terms?: Terms & import('./memory.js').Memory) => void}
   */
  start(game = {}, terms = {}) {
    const tree = game instanceof GameTree ? game : new GameTree(this.tree.damier, game);
    if (!terms.explore) tree.goTo(tree.last);
    ({ undone: this.undone, fault: this.fault } = recall(tree, terms));
    this.#terms = terms;
    this.opponent = terms.opponent ?? here();
    this.sides = terms.sides ?? this.opponent.sides;
    this.referee = new Referee(tree.current, terms);
    this.show(tree);
    if (terms.animate) this.animate();
    this.#jumped({ type: 'start' });
  }

  /** @type {(sides: readonly Side[], opponent?: Opponent) => void} */
  seat(sides, opponent = this.opponent) {
    this.sides = sides;
    this.opponent = opponent;
    this.#proceed();
  }

  /** Plays for the side to move, whoever it is. A refused move is explained. @param {MoveInput} move */
  play(move) {
    return !this.#over && this.#commit(this.referee.check(move), false);
  }

  /** As `play`, for what a player has typed. @param {string} text */
  enter(text) {
    if (this.humanToMove && !this.#paused) {
      this.tree.goTo(this.ply);
      return this.#commit(this.referee.checkTyped(text));
    }
    this.say(notice(this.#over ? 'game.gameIsOver' : 'game.notYourTurn'));
    return false;
  }

  undo() {
    const { end } = this.tree;
    const ply = this.opponent.takeBack(this.ply, Boolean(end));
    if (!ply) return;
    if (!end) this.board.announce(this.board.words('game.undone'));
    this.#cut(ply, this.undone.backTo(this.tree, ply, this.fault !== null));
    this.#jumped({ type: 'undo', end });
    if (end) this.say({ tell: (t) => t('game.endUndone', end) });
  }

  redo() {
    if (!this.canRedo) return;
    this.undone.restore(this.tree, this.sides);
    if (!this.tree.end) this.#commentator.redone(this.ply);
    this.#newTurn();
    this.#jumped({ type: 'redo' });
    this.#reportEnd();
  }

  /** Takes away all that follows a ply. @param {Ply} ply */
  backTo(ply) {
    this.#cut(ply);
    this.#jumped({ type: 'back' });
  }

  /** @type {(reason: EndReason, by?: Side) => void} */
  end(reason, by) {
    this.tree.finish({ reason, ...(by && { by }) });
    this.undone = new TakenBack();
    this.#newTurn();
    this.#jumped({ type: 'end' });
    this.#reportEnd();
  }

  /** @param {Offer} offer */
  offer(offer) {
    this.#ask(
      'offer',
      (mind) => this.opponent.offer(offer, this.ply, mind),
      (agreed) => {
        // At the table the offer stays open to a player who must capture, or it would tell them so.
        const allowed = offer === 'agreed' || this.state.mayCount;
        if (agreed) return allowed ? this.end(offer) : this.say(notice('game.captureFirst'));
        return agreed === false && this.#tell({ type: 'declined', offer });
      },
    );
  }

  /** Has the opponent rule on the fault that can still be claimed. */
  claim() {
    const { fault } = this;
    if (!fault) return;
    this.#ask(
      'claim',
      (mind) => this.opponent.claim(fault, this.ply, mind),
      (stands) => stands === undefined || this.rule(stands),
    );
  }

  /** Lets the fault stand, or has the turn played again; a piece that it touched still binds. @param {boolean} stands */
  rule(stands) {
    const { fault, ply } = this;
    if (!fault || !ply.parent) return;
    if (stands) this.#newTurn();
    else this.#cut(ply.parent, undefined, { touched: fault.attempt.touched, correcting: true });
    this.#jumped({ type: 'ruling', fault, stands });
    this.#reportEnd();
  }

  /** @param {(move: import('../../wasm/types.js').Move, pv: string[]) => Remark} [tell] */
  async hint(tell = hintOf) {
    if (!this.humanToMove) return;
    this.tree.goTo(this.ply);
    await this.#adviser.think(
      (mind) => advise(this.referee.regularMoves, this.ply, mind),
      ({ move, pv }) => this.say(tell(move, pv)),
    );
  }

  replayLast() {
    this.animate(REPLAY_SLOWNESS);
    this.#commentator.repeat();
    this.draw();
  }

  /** @param {Remark | null} remark */
  say(remark) {
    this.#commentator.remark(remark);
    this.emit('change');
  }

  /** Nobody moves until `resume`. */
  pause() {
    this.#paused = true;
    this.#proceed();
  }

  /** Also asks again after a failure. */
  resume() {
    if (this.#thinker.failure && !this.#paused) {
      this.#thinker.retry();
      this.say(null);
    } else if (this.#paused || this.failure) {
      this.#paused = false;
      this.#proceed();
    }
  }

  /** @override */
  dispose() {
    super.dispose();
    this.#paused = true;
    this.#thinker.stop();
    this.#adviser.stop();
    this.board.set({ moves: [] });
  }

  /** @override @protected */
  draw() {
    super.draw();
    const { lenient, moves, touched } = this.referee;
    const open = this.humanToMove && !this.#paused && !this.lookingBack;
    this.board.set({ input: lenient ? 'table' : 'moves', moves: open ? moves : [], touched });
  }

  /** @override @protected */
  stepped() {
    if (this.#terms.explore) this.referee = new Referee(this.ply);
    this.#adviser.stop();
    if (!this.failure) this.#commentator.remark(null);
    super.stepped();
    if (this.#terms.explore) this.#jumped({ type: 'start' });
  }

  /** @param {TableEvent} event */
  #tell(event) {
    this.emit('table', event);
  }

  /** @type {(ply: Ply, undone?: TakenBack, discipline?: { touched?: number, correcting?: boolean }) => void} */
  #cut(ply, undone = new TakenBack(), discipline = {}) {
    this.tree.finish();
    this.fault = null;
    this.quietly(() => ply.children[0] && this.tree.remove(ply.children[0]));
    this.undone = undone;
    this.#newTurn(discipline);
  }

  /** A reply, or an ending, covers the fault before it. @param {{ touched?: number, correcting?: boolean }} [discipline] */
  #newTurn(discipline) {
    const { last } = this.tree;
    const faulty = this.fault && last.path(1).find(({ seen }) => seen?.claimable);
    if (faulty?.seen) this.tree.annotate(faulty, { seen: { ...faulty.seen, claimable: false } });
    this.fault = null;
    this.quietly(() => this.tree.goTo(this.ply));
    this.referee = new Referee(this.ply, { table: this.#terms.table, ...discipline });
  }

  /** The game has changed otherwise than by a move. @param {TableEvent} event */
  #jumped(event) {
    this.draw();
    this.#commentator.remark(null);
    this.#tell(event);
    const { touched, lenient } = this.referee;
    if (touched) this.#commentator.remark(recallTouch(touched, lenient ? [] : this.state.legal));
    else if (this.humanToMove && !lenient) this.#commentator.turnBegins(this.ply);
    this.#proceed();
  }

  /** Plays what a ruling allows, or explains its refusal. @type {(ruling: Ruling, human?: boolean) => boolean} */
  #commit(ruling, human = true) {
    if ('remark' in ruling) {
      this.say(ruling.remark);
      this.#tell({ type: 'refusal', reason: ruling.remark.reason, path: ruling.path });
      return false;
    }
    const warning = human && this.guard?.(ruling.ply);
    if (warning) return this.#commit({ remark: warning, path: [] });
    const { tree } = this;
    try {
      this.quietly(() => tree.goTo(tree.add([ruling.ply], this.#terms.explore === 'aside')[0]));
    } catch (error) {
      if (!(error instanceof DamierError)) throw error;
      return this.#commit({ remark: notice('game.tooDeep'), path: [] });
    }
    const retried = this.canRedo;
    this.undone = new TakenBack();
    this.#newTurn();
    this.fault = ruling.fault ?? null;
    const { ply, humanToMove: humanNext } = this;
    this.animate();
    this.#commentator.moved(ply, { human, humanNext, discreet: this.referee.lenient });
    this.emit('step');
    this.#proceed();
    this.#tell({ type: 'move', ply, human, retried });
    // A listener may have started another game.
    if (this.ply === ply && !ruling.fault) this.#reportEnd();
    return true;
  }

  /** Drops every question of the past, and hands the turn to whoever has it now. */
  #proceed() {
    if (this.failure) this.#commentator.remark(null);
    this.#thinker.stop();
    this.#adviser.stop();
    this.draw();
    const { opponent, ply } = this;
    const { move } = opponent;
    if (this.#paused) return this.emit('change');
    if (this.fault && opponent.watchful) return this.claim();
    if (!move || this.humanToMove || this.#over) return this.emit('change');
    const breath = this.linger(prefersStillness() ? 0 : REPLY_PAUSE_MS * this.board.options.pace);
    this.#ask(
      'move',
      async (mind) => (await Promise.all([move(ply, mind), breath]))[0],
      (reply) => this.play(reply),
    );
  }

  /** @type {<T>(question: Table['awaited'] & string, job: (mind: import('../model/thinker.js').Mind) => Promise<T>, act: (answer: T) => unknown) => void} */
  #ask(question, job, act) {
    this.#question = question;
    this.#thinker.think(job, (answer) => {
      act(answer);
      this.emit('change');
    });
    this.emit('change');
  }

  #reportEnd() {
    const { outcome } = this.state;
    if (!outcome || !this.#over) return;
    const { title, reason } = describeOutcome(outcome, this.board.words);
    this.board.announce(`${title}. ${reason}`);
    this.settled().then(() => this.sound('end'));
    this.#tell({ type: 'gameover', outcome });
  }
}
