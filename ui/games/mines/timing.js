// A replay's timing: its figures, its longest hesitations, and the pointer's trail.

import { report } from '../../app/errors.js';
import { open } from '../../app/routes.js';
/** @import { MinesFigures, MinesHesitation, MinesView, ReplayDetails } from '../../engine/types.js' */
/** @import { Playback, ReplayHost } from '../../app/game.js' */
/** @import { Pen } from '../../board/paint.js' */
/** @import { Camera } from './camera.js' */
/** @import { Surface } from './surface.js' */
/** @import { Marks } from './marks.js' */
import { askMines, askProgress } from '../../engine/client.js';
import { button, oneAtATime } from '../../kit/button.js';
import { el, fill } from '../../kit/dom.js';
import { formatDecimal, formatNumber, formatPercent, translator } from '../../kit/language.js';
import { openSheet } from '../../kit/sheet.js';
import { exactTime } from './card.js';
import { explain } from './explain.js';
import { Field } from './field.js';
import { learning } from './learning.js';
import { drawTrail } from './trail.js';

const t = translator('mines.timing');

/** @param {MinesFigures} figures */
function figureTiles({
  ms,
  bbbv,
  solved,
  rate,
  efficiency,
  projectedMs,
  openings,
  digs,
  flags,
  chords,
  wasted,
}) {
  /** @param {Partial<Record<Parameters<typeof t>[0], string | number>>} values */
  const row = (values) =>
    el(
      'div',
      { class: 'figures' },
      ...Object.entries(values).map(([id, value]) =>
        el(
          'p',
          { 'data-figure': id },
          el('b', {}, typeof value === 'number' ? formatNumber(value) : value),
          el('small', {}, t(/** @type {'time'} */ (id))),
        ),
      ),
    );
  return [
    row({ time: exactTime(ms), rate: formatDecimal(rate, 2), efficiency: formatPercent(efficiency) }),
    row({
      bbbv: `${solved} / ${bbbv}`,
      openings,
      ...(projectedMs !== null && { projected: exactTime(projectedMs) }),
    }),
    el('h3', {}, t('clicks', { n: digs + flags + chords + wasted })),
    row({ digs, flags, chords, wasted }),
  ];
}

/** @param {MinesHesitation} hesitation */
const drillButton = ({ deduction }) =>
  deduction &&
  button({ action: 'drill', label: t('drill') }, () =>
    open({ screen: 'puzzle', game: 'mines', drill: { kind: 'puzzles', theme: deduction.pattern } }),
  );

/**
 * @param {Playback} playback
 * @param {AbortSignal} signal
 * @param {(hesitation: MinesHesitation) => void} onChosen
 */
async function openTiming(playback, signal, onChosen) {
  const answer = await playback.link.ask((replay) =>
    askProgress({ type: 'ask', replay, question: 'timing', whole: true }, signal),
  );
  if (answer.kind !== 'timing' || signal.aborted) return;
  const sheet = openSheet('wide');
  sheet.element.dataset.accent = 'mines';
  const rows = answer.hesitations.map((hesitation) => {
    const { ms, step, deduction } = hesitation;
    const title = deduction ? learning.name(deduction.pattern) : t('guess');
    const row = el(
      'button',
      { class: 'row', type: 'button', 'data-action': 'hesitation' },
      el(
        'span',
        { class: 'row-text' },
        el('strong', {}, title),
        el('small', {}, t('before', { n: step + 1 })),
      ),
      el('b', {}, exactTime(ms)),
    );
    row.addEventListener('click', () => {
      sheet.close();
      onChosen(hesitation);
    });
    return el('div', { class: 'with-tools hesitation' }, row, drillButton(hesitation));
  });
  const waits = rows.length > 0 && el('div', { class: 'page' }, el('h3', {}, t('hesitations')), ...rows);
  sheet.show(
    t('title'),
    el(
      'div',
      { class: 'columns' },
      el('div', { class: 'page total' }, ...figureTiles(answer.figures)),
      waits,
    ),
  );
}

/**
 * @param {ReplayHost} host
 * @param {Surface} surface
 */
export function timingOf({ signal, playback, rename }, surface) {
  const element = el('div', { class: 'review waited', role: 'status', hidden: true });
  /** @type {MinesHesitation | null} */
  let chosen = null;
  /** @type {ReplayDetails['trail']} */
  let trail = [];
  let shownAt = 0;
  playback.link
    .ask((replay) => askMines({ type: 'origin', replay }))
    .then((origin) => {
      if (!origin) return;
      trail = origin.trail;
      rename([t('replayOf', origin), origin.player].filter(Boolean).join(' · '));
      surface.redraw();
    }, report);
  const choose = (/** @type {MinesHesitation} */ hesitation) => {
    chosen = hesitation;
    playback.stopAt(hesitation.step);
  };
  const openPanel = oneAtATime(() => {
    playback.pause();
    return openTiming(playback, signal, choose).catch(report);
  });

  return {
    element,
    button: button({ action: 'timing', label: t('title'), icon: 'stopwatch', look: 'round' }, openPanel),
    /**
     * Draws the pointer's trail. Returns whether it is moving.
     * @param {Pen} pen
     * @param {Camera} camera
     */
    draw(pen, camera) {
      const { frame, isPlaying, speed } = playback;
      const ms = frame.atMs + (isPlaying ? (performance.now() - shownAt) * speed : 0);
      drawTrail(pen, camera, trail, Math.min(ms, frame.nextMs ?? ms));
      return isPlaying && trail.length > 0;
    },
    /** @returns {Marks | undefined} those of the hesitation that the replay has stopped at */
    show() {
      shownAt = performance.now();
      if (trail.length > 0) surface.redraw();
      const shown = !playback.isPlaying && chosen?.step === playback.frame.step ? chosen : null;
      element.hidden = !shown;
      if (!shown) return;
      const { text, marks } = shown.deduction
        ? explainOn(shown.deduction, /** @type {MinesView} */ (playback.frame.scene.view))
        : { text: t('nothingCertain'), marks: {} };
      fill(element, el('p', {}, el('b', {}, exactTime(shown.ms)), ' · ', text), drillButton(shown));
      return { ...marks, framed: [shown.cell] };
    },
  };
}

/** @type {(deduction: import('../../engine/types.js').Deduction, view: MinesView) => import('./explain.js').Words} */
const explainOn = (deduction, view) => explain(deduction, view.cells, new Field(view));
