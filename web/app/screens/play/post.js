// The play screen's part in games by link. It is loaded only once there is one.
/** @import { Opponent } from '../../../table/opponents.js' */
/** @import { LinkGame } from '../../data/distant-games.js' */
/** @import { Match } from './match.js' */
/** @import { Remark } from './status.js' */
import { html, nothing, unsafeCSS } from 'lit';
import { opposite } from '../../../board/geometry.js';
import { GameTree } from '../../../model/tree.js';
import { stateAfter, writerAfter } from '../../../table/exchange.js';
import {
  asSent,
  beginRematch,
  hasUnsent,
  idOf,
  keep,
  linkEntry,
  runningGames,
  waitsForUser,
} from '../../data/distant-games.js';
import { savedGameOf } from '../../data/distant-saved.js';
import { reportFault } from '../../data/store.js';
import { writeCode } from '../../links/distant-game.js';
import { playerOf } from '../../parts/played/players.js';
import { ask } from '../../ui/dialog.js';
import { icon } from '../../ui/icons.js';
import { go } from '../../ui/router.js';
import { adoptStyles } from '../../ui/screen.js';
import { t } from '../../ui/words.js';
import styles from './post.css';
import { linkOf, openSend } from './send.js';

export { begin } from '../../data/distant-games.js';

adoptStyles(unsafeCSS(styles));

/** One turn of a game by link, as it is kept. Any change is written, and the game opened again from that. */
export class Post {
  #match;
  #game;
  #first;
  /** Before the draft. */
  #received;
  /** With it. */
  #standing;
  /** @type {string | undefined} */
  #code;

  /**
   * @param {Match} match
   * @param {LinkGame} game
   */
  constructor(match, game) {
    this.#match = match;
    this.#game = game;
    this.#first = new GameTree(match.damier).root;
    this.#received = stateAfter(this.#first, game.messages);
    this.#standing = game.draft ? this.#received.after(game.draft) : this.#received;
    this.saved = savedGameOf(game, this.#standing);
    this.name = playerOf(this.saved.options, opposite(game.side)).name;
    if (Boolean(game.over) !== this.isOver) keep((this.#game = { ...game, over: this.isOver }));
  }

  /** The game kept under an id, if it is one by link. @type {(match: Match, id: string) => Post | undefined} */
  static open(match, id) {
    const game = linkEntry(id).read();
    try {
      return game && new Post(match, game);
    } catch {
      return void reportFault('damaged');
    }
  }

  /** For good: until then the engine stays out of it. */
  get isOver() {
    return this.#received.isOver;
  }

  /** The other player wrote last, and the user has yet to. */
  get isUsersTurn() {
    const { messages, side, draft } = this.#game;
    return !draft && writerAfter(messages.length) === side;
  }

  /** The other player's move is the news, and is worth playing on the board. */
  get bringsMove() {
    return this.isUsersTurn && /^\d/.test(this.#game.messages.at(-1) ?? '');
  }

  /** @returns {Opponent} someone far away, whose answers come with a later link */
  get opponent() {
    const { side, draft } = this.#game;
    return {
      sides: this.allows('resign') ? [side] : [],
      offer: async (offer) => void this.write(offer),
      takeBack: (last) => (draft ? last.path(last.index - this.#received.ply.index)[0] : null),
      claim: async () => true,
    };
  }

  /** None while it is the user's turn. */
  get code() {
    if (this.isUsersTurn) return undefined;
    return (this.#code ??= writeCode(this.#first, asSent(this.#game)));
  }

  get link() {
    return this.code && linkOf(this.code);
  }

  /** @param {string} message */
  allows(message) {
    return this.isUsersTurn && this.#received.allows(message);
  }

  /** Makes what is done at the table the draft, until the signal. @param {AbortSignal} signal */
  follow(signal) {
    const { table } = this.#match;
    table.on('move', ({ ply }) => this.write(ply.move.text), signal);
    table.on('gameover', ({ reason }) => reason === 'resigned' && this.write('resign'), signal);
    table.on('undone', () => this.write(undefined), signal);
  }

  /** @param {string | undefined} draft */
  write(draft) {
    this.#change((game) => ({ ...game, draft }));
  }

  rematch() {
    this.#match.switchTo(beginRematch(this.#game));
  }

  send() {
    const { code } = this;
    if (code) openSend(code, () => hasUnsent(this.#game) && this.#change(asSent));
  }

  get headline() {
    if (hasUnsent(this.#game)) return t('friend.readyToSend');
    return this.isUsersTurn
      ? t('play.status.yourTurn')
      : t('friend.waitingFor', { name: this.name });
  }

  /** What there is to say and to do, besides making a move. @returns {Remark | undefined} */
  get remark() {
    const { asked, answered, ply } = this.#received;
    const { name, isUsersTurn } = this;
    /** @param {string} label */
    const button = (label) => ({ label, action: 'send', onClick: () => this.send() });
    if (hasUnsent(this.#game)) {
      const message = this.#game.draft?.replace(/^\d.*/, 'move') ?? 'invitation';
      return {
        text: t(`friend.drafts.${message}`),
        button: { ...button(t('friend.send')), kind: 'primary' },
      };
    }
    if (!isUsersTurn)
      return { text: this.isOver ? '' : t('friend.sent'), button: button(t('friend.sendAgain')) };
    if (asked) {
      const text = t(`friend.requests.${asked}`, { name, ...ply.state.captured });
      return {
        text,
        tone: 'info',
        button: {
          label: t('friend.answer'),
          action: 'answer',
          kind: 'primary',
          onClick: () => this.#answer(text),
        },
      };
    }
    if (!answered || this.isOver) return undefined;
    return {
      text: t(answered.yes ? 'friend.takenBack' : 'friend.declined', {
        name,
        request: answered.request,
      }),
      tone: 'info',
    };
  }

  /** @param {string} request */
  async #answer(request) {
    const answer = await ask({
      title: t('friend.answer'),
      body: request,
      choices: [
        { label: t('friend.decline'), value: 'no' },
        { label: t('friend.accept'), value: 'yes', kind: 'primary' },
      ],
    });
    if (answer) this.write(answer);
  }

  /** Another tab may have gone on meanwhile: its game then stands. @param {(game: LinkGame) => LinkGame} change */
  #change(change) {
    const id = idOf(this.#game);
    const kept = linkEntry(id).read() ?? this.#game;
    if (JSON.stringify(kept.messages) === JSON.stringify(this.#game.messages))
      keep((this.#game = change(this.#game)));
    this.#match.switchTo(id);
  }
}

/** The way to the other games that wait for the user, if any do. @param {Match} match */
export function waitingButton(match) {
  const waiting = runningGames().filter((game) => waitsForUser(game) && idOf(game) !== match.id);
  if (waiting.length === 0) return nothing;
  const open = () =>
    waiting.length > 1 ? go('friend', { params: { open: '' } }) : match.switchTo(idOf(waiting[0]));
  const label = t('friend.waiting', { count: waiting.length });
  return html`<button
    type="button"
    class="waiting"
    data-action="waiting"
    aria-label=${label}
    title=${label}
    @click=${open}
  >
    ${icon('letter')}${waiting.length}
  </button>`;
}
