/** @import { QuestionExercise, Task } from '../types.js' */
import { CHOICES } from '../course.js';
import { demonstrate, LOCKED } from '../desk.js';
import { words } from '../words.js';

/** An arrow must not hide the pieces that it passes over. */
const THIN = 0.3;

/** @type {Record<string, import('../../ui/icons.js').IconName>} */
const ICONS = { yes: 'check', no: 'close' };

/** @type {(exercise: QuestionExercise, tutor: import('../tutor.js').Tutor) => Task} */
export function question({ asks, fen, moves = [], path, answer }, tutor) {
  const { damier, board, game } = tutor.desk;
  const showing = new AbortController();
  tutor.signal.addEventListener('abort', () => showing.abort());

  /** A legal move is played; an illegal one gives way to the capture that was due, if any. */
  function showTruth() {
    showing.abort();
    game.start({ fen, moves }, LOCKED);
    if (!path) return;
    const [first] = game.state.legal;
    if (damier.call({ op: 'state', fen, moves: [{ path }] }).ok) {
      board.set({ arrows: [] });
      game.play({ path });
    } else if (first.captures.length > 0)
      board.set({ arrows: [], routes: [{ ...first, tone: 'good' }] });
    else board.set({ arrows: [{ path, weight: THIN, tone: 'bad' }] });
  }

  /** @param {string} choice */
  function choose(choice) {
    if (choice !== answer) return tutor.miss(() => `${words().notSo} ${tutor.text.note}`);
    showTruth();
    tutor.win();
  }

  game.start({ fen }, LOCKED);
  board.set({ arrows: path ? [{ path, weight: THIN }] : [] });
  demonstrate(game, moves, showing.signal);
  return {
    buttons: () =>
      CHOICES[asks].map((choice) => ({
        label: /** @type {Record<string, string>} */ (words().choices)[choice] ?? choice,
        icon: ICONS[choice],
        action: `answer-${choice}`,
        onClick: () => choose(choice),
      })),
    detail: () => `${board.describe('position')} ${path ? words().arrow(path) : ''}`,
  };
}
