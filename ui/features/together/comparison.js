// The panel that shows the two results of a challenge side by side.

import { arriveOnce } from '../../app/arrivals.js';
import { open } from '../../app/routes.js';
import { challengeVerdict, figureOf, friendName } from '../../app/sides.js';
import { gameById } from '../../games/index.js';
import { button } from '../../kit/button.js';
import { el } from '../../kit/dom.js';
import { icon } from '../../kit/icons.js';
import { translator } from '../../kit/language.js';
import { openSheet } from '../../kit/sheet.js';
import { challengeSender } from './sender.js';

const t = translator('together');

/** @param {import('../../app/route.js').RouteTo<'comparison'>} route */
export async function show({ played, comparison, link, others = [] }) {
  const { id, options } = played;
  const { run, yours, theirs, lead, isChecked } = comparison;
  const game = gameById(played.game);
  // The friend of a live race has both runs already.
  const sender = played.isLive ? null : await challengeSender(played, yours, { answers: run });
  /** @type {(side: 'yours' | 'theirs', name: string, isAhead: boolean) => HTMLElement} */
  const column = (side, name, isAhead) => {
    const { assisted, score, cleared, outcome } = comparison[side];
    const notes = [
      yours.outcome !== theirs.outcome && outcome === 'won' && t('hasWon'),
      score === null && cleared !== null && t('cleared'),
      assisted && t('helped'),
      side === 'theirs' && !isChecked && t('notChecked'),
    ];
    return el(
      'div',
      { 'data-side': side, 'data-ahead': isAhead },
      icon('trophy'),
      el('bdi', {}, name),
      el('b', {}, figureOf(game, options, comparison[side])),
      el('small', {}, notes.filter(Boolean).join(' · ')),
    );
  };
  const watchTheirs = () =>
    arriveOnce(
      link ? { kind: 'code', text: link, watch: true, anyway: true } : { kind: 'history', id, theirs: run },
    );
  const sheet = openSheet('challenge');
  sheet.element.dataset.accent = game.id;
  const actions = el(
    'div',
    { class: 'actions' },
    isChecked && button({ action: 'watch-theirs', label: t('watchTheirs'), icon: 'play' }, watchTheirs),
    link &&
      button({ action: 'take-up', label: t('playAgain'), icon: 'restart' }, () =>
        arriveOnce({ kind: 'code', text: link, anyway: true }),
      ),
    sender && button({ action: 'answer', label: t('answer'), icon: 'send', look: 'primary' }, sender.send),
  );
  // A hidden board counts for one attempt only, so there watching costs nothing more.
  const warning = isChecked && !game.hasSecretBoard && el('p', { class: 'form-note' }, t('watchCosts'));
  const sides = el(
    'div',
    { class: 'sides' },
    column('yours', t('you'), lead > 0),
    column('theirs', friendName(comparison), lead < 0),
  );
  const otherVerdicts = others.map((other) =>
    button(
      { action: 'other-verdict', label: Object.values(challengeVerdict(game, options, other)).join(' · ') },
      () => {
        sheet.close();
        const rest = [comparison, ...others.filter((it) => it !== other)];
        open({ screen: 'comparison', played, comparison: other, others: rest });
      },
    ),
  );
  sheet.show(
    challengeVerdict(game, options, comparison).title,
    el(
      'div',
      { class: 'columns' },
      sides,
      el(
        'div',
        { class: 'page' },
        sender?.nameRow,
        actions,
        warning,
        sender?.note,
        others.length > 0 && el('h3', {}, t('otherResults')),
        ...otherVerdicts,
      ),
    ),
  );
}
