// The review in a replay: marks on the timeline, and the verdict on the move that comes next.

import { dayOf } from '../../app/dates.js';
import { report } from '../../app/errors.js';
import { open } from '../../app/routes.js';
/** @import { Judged } from '../../engine/types.js' */
/** @import { Learning } from '../../app/game.js' */
/** @import { Playback } from './playback.js' */
import { askLearn } from '../../engine/client.js';
import { button, oneAtATime } from '../../kit/button.js';
import { el, fill, setText } from '../../kit/dom.js';
import { formatPercent, translator } from '../../kit/language.js';

const t = translator('learn');

const DECISIVE = ['losing', 'cornered'];
const MISTAKES = ['needless', 'blunder', 'wasted', ...DECISIVE];

/** @param {Judged} move */
const isMistake = ({ verdict }) => MISTAKES.includes(verdict);
/** @param {Judged} move */
const isMarked = (move) => isMistake(move) || move.verdict === 'guess';

/** @param {Judged[]} moves */
function summary(moves) {
  const [mistakes, marked] = [isMistake, isMarked].map((is) => moves.filter(is).length);
  const guesses = marked > mistakes && t('guesses', { n: marked - mistakes });
  return [mistakes > 0 ? t('mistakes', { n: mistakes }) : t('noMistakes'), guesses]
    .filter(Boolean)
    .join(' · ');
}

/**
 * @param {Learning} learning
 * @param {Playback} playback
 * @param {AbortSignal} signal
 * @param {() => void} onLoaded
 */
export function reviewOf(learning, playback, signal, onLoaded) {
  const { game, steps, reviewCosts } = playback.frame;
  /** @type {Judged[] | null} */
  let moves = null;
  let waiting = t(reviewCosts ? 'reviewCosts' : 'reviewing');
  let isLoading = !reviewCosts;
  const marks = el('div', { class: 'timeline-marks' });
  const words = el('p', { role: 'status' });
  // A mistake is shown before it is made, as what follows would give the better move away.
  const coming = () =>
    playback.isPlaying ? undefined : moves?.find(({ step }) => step === playback.frame.step + 1);
  /** @param {Judged | undefined} move */
  const goTo = (move) => move && playback.stopAt(move.step - 1);
  /** @param {Judged} move */
  const verdictOn = (move) => t('move', { n: move.step, verdict: learning.judge(move) });

  /** The engine judges a long game in parts, and the percentage is updated after each. */
  async function judgeAll() {
    /** @type {Judged[]} */
    const judged = [];
    /** @type {number | null} */
    let next = 0;
    while (next !== null) {
      if (signal.aborted) return null;
      const from = /** @type {number} */ (next);
      waiting = from === 0 ? t('reviewing') : t('reviewed', { share: formatPercent(from / steps) });
      onLoaded();
      const part = await playback.link.ask((replay) =>
        askLearn({ type: 'review', replay, from, today: dayOf(new Date()) }, signal),
      );
      judged.push(...part.moves);
      next = part.next;
    }
    return judged;
  }

  const load = oneAtATime(async (/** @type {boolean} */ goesToFirst) => {
    // Otherwise a screen reader would read out each new percentage.
    words.setAttribute('aria-live', 'off');
    isLoading = true;
    moves = (await judgeAll().catch(report)) || null;
    words.removeAttribute('aria-live');
    [waiting, isLoading] = ['', false];
    const marked = moves?.filter(isMarked) ?? [];
    const dots = marked.map((move) => {
      const dot = el('button', {
        type: 'button',
        'data-verdict': move.verdict,
        'aria-label': verdictOn(move),
        tabindex: -1,
      });
      dot.style.setProperty('--at', `${(move.step - 1) / steps}`);
      dot.addEventListener('click', () => goTo(move));
      return dot;
    });
    fill(marks, ...dots);
    const first =
      marked.find(({ verdict }) => DECISIVE.includes(verdict)) ?? marked.find(isMistake) ?? marked[0];
    // A game with no marked move opens at its end, where the summary shows.
    if (goesToFirst && moves) playback.stopAt(first ? first.step - 1 : steps);
    onLoaded();
  });
  const begin = button({ action: 'review-game', label: t('review') }, () => load(true));
  const better = button({ action: 'better-move', label: t('better'), look: 'primary' }, () => {
    const mistake = coming();
    if (!mistake?.position) return;
    const drill = /** @type {const} */ ({
      kind: 'mistake',
      position: mistake.position,
      played: mistake.cell,
    });
    open({ screen: 'puzzle', game, drill, mistake });
  });
  const nextMark = button(
    { action: 'next-mark', label: t('nextMark'), icon: 'warning', look: 'round' },
    () => {
      const marked = moves?.filter(isMarked) ?? [];
      goTo(marked.find(({ step }) => step > playback.frame.step + 1) ?? marked[0]);
    },
  );

  return {
    element: el('div', { class: 'review' }, words, begin, better, nextMark),
    marks,
    load,
    /** @returns {Judged | undefined} the move to point out on the board */
    show() {
      const move = coming();
      setText(words, move ? verdictOn(move) : moves ? summary(moves) : waiting);
      begin.hidden = moves !== null || isLoading;
      better.hidden = !move?.position;
      nextMark.hidden = !moves?.some(isMarked);
      return move && isMarked(move) ? move : undefined;
    },
  };
}
