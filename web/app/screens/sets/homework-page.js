/** @import { Screen } from '../../ui/screen.js' */
/** @import { Assignment } from './assignment.js' */
import { html, nothing } from 'lit';
import { MOST } from '../../data/homework.js';
import { addPlayer, MOST_PLAYERS, switchTo } from '../../data/household.js';
import { isSameName } from '../../data/player.js';
import { currentPlayer, players } from '../../data/players.js';
import { changeProgress, progress, received } from '../../data/sets.js';
import { storeEntries } from '../../data/store.js';
import { reportLink } from '../../links/sets.js';
import { tally } from '../../parts/diagrams.js';
import { button, link } from '../../ui/buttons.js';
import { ask, askIfSure } from '../../ui/dialog.js';
import { askText } from '../../ui/fields.js';
import { warn } from '../../ui/notices.js';
import { printedInstead } from '../../ui/paper.js';
import { go } from '../../ui/router.js';
import { t } from '../../ui/words.js';
import { cardsFor, header, medalOf, printTool, questionOf, removeTool, sheetOf } from './parts.js';
import { openSend } from './send.js';

/** @type {(title: string, value?: string) => Promise<string | undefined>} */
const askName = (title, value) =>
  askText(title, { label: t('sets.yourName'), most: MOST.name, value, submit: t('sets.goOn') });

/** A set as its solver sees it: no solution is on this page, nor on its paper. @type {(screen: Screen, assignment: Assignment) => () => unknown} */
export function homeworkPage(screen, assignment) {
  const { homework, progressId, isOwn } = assignment;
  const { id, title, tasks } = homework;
  const cards = cardsFor(screen);
  const paper = printedInstead(screen, () => sheetOf(title, tasks, false));
  screen.keepPlace();

  /** Two children at one device are two players, each with results of their own. @param {string} [name] */
  function openFor(name) {
    if (!name) return;
    const known = players().find((one) => isSameName(one.name, name));
    if (!known && players().length >= MOST_PLAYERS)
      return warn(t('sets.noMorePlayers', { most: MOST_PLAYERS }));
    const owner = known?.id ?? addPlayer({ name });
    if (storeEntries('homework', owner).of(id).add(homework)) switchTo(owner, assignment.address());
  }

  async function sendResults() {
    const sender = progress.of(progressId).read()?.name;
    const usual = currentPlayer().name || progress.all().find(({ data }) => data.name)?.data.name;
    const name = await askName(t('sets.send.results.title'), sender || usual);
    if (!name) return;
    if (sender && !isSameName(sender, name)) {
      const who = await ask({
        title: t('sets.anotherPupil'),
        body: t('sets.sentAs', { name: sender }),
        choices: [
          { label: t('sets.samePupil'), value: 'same' },
          { label: t('sets.startOwn', { name }), value: 'other', kind: 'primary' },
        ],
      });
      if (who !== 'same') return who && openFor(name);
    }
    // The coach keeps the latest, whatever has been done to this device's clock.
    const { pupil, sent = 0 } = changeProgress(progressId, (kept) =>
      Object.assign(kept, { name, sent: Math.max(Date.now(), (kept.sent ?? 0) + 1) }),
    );
    const fragment = await reportLink({ id, title, pupil, name, sent, results: assignment.keyed });
    if (!screen.left.aborted) await openSend('results', `${title} ${name}`, fragment);
  }

  /** Who the pupil is stays, so that doing it again gives the coach no second row. */
  function forgetResults() {
    changeProgress(progressId, (kept) => (kept.results = {}));
    screen.requestUpdate();
  }

  async function remove() {
    if (!(await askIfSure(t('sets.removeSet'), t('sets.removeHomeworkHint', homework)))) return;
    received.of(id).remove();
    forgetResults();
    go('sets', { replace: true });
  }

  return () => {
    const { results, solvedCount: solved } = assignment;
    const next = assignment.nextAfter(-1);
    const disabled = results.every(({ outcome }) => outcome === 'open');
    const last = isOwn
      ? { label: t('drill.restart'), action: 'start-again', onClick: forgetResults }
      : { label: t('sets.send.results.title'), action: 'send', onClick: sendResults };
    const anotherPupil = async () => openFor(await askName(t('sets.anotherPupil')));
    const page = html`<div class="page wide">
      ${header(title, isOwn && id, [printTool(), isOwn ? nothing : removeTool(remove)])}
      ${tally(solved, tasks.length, t('sets.solvedCount', { solved, total: tasks.length }))}
      <div class="row">
        ${next < 0 ? nothing : link(assignment.address(next), { label: t('sets.solve'), icon: 'play', kind: 'primary', action: 'solve' })}
        ${button({ ...last, icon: isOwn ? 'again' : 'share', disabled, kind: next < 0 ? 'primary' : undefined })}
        ${isOwn || disabled ? nothing : button({ label: t('sets.anotherPupil'), icon: 'people', kind: 'quiet', action: 'another-pupil', onClick: anotherPupil })}
      </div>
      ${cards(tasks, (exercise, index) => ({
        href: assignment.address(index),
        sign: medalOf(results[index]),
        text: questionOf(exercise),
      }))}
    </div>`;
    return [page, paper];
  };
}
