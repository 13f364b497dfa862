/** @import { AnyGame, AnySession } from '../../app/game.js' */

import { isWeek } from '../../app/dates.js';
import { medalRule } from '../../app/medals.js';
import { changeSettings } from '../../app/settings.js';
import { button } from '../../kit/button.js';
import { el, setText } from '../../kit/dom.js';
import { translator } from '../../kit/language.js';
import { settings, settingsEvents } from '../../kit/preferences.js';

const t = translator('common');

const SLIP_MS = 1000;

/**
 * Turns a game's first prompts off, or on again.
 * @param {AnyGame} game
 * @param {boolean} isLearned
 */
export function setLearned({ id }, isLearned) {
  const others = settings.learned.filter((game) => game !== id);
  changeSettings({ learned: isLearned ? [...others, id] : others });
}

/**
 * The line under a board: a button back to a replaced game, else a first-game tip, else the status.
 * @param {AnyGame} game
 * @param {AnySession} session
 * @param {{ mode?: string }} board
 */
export function messageLine(game, session, board) {
  const status = el('p', { class: 'status', role: 'status' });
  const skip = button({ action: 'skip-tips', label: t('skipTips'), icon: 'close', look: 'round' }, () =>
    setLearned(game, true),
  );
  const words = el('div', { class: 'words' }, status, skip);
  const goBack = button({ action: 'go-back', label: t('goBack'), icon: 'undo' }, () =>
    session.send({ type: 'goBack' }),
  );
  const element = el('div', { class: 'message' }, words, goBack);

  function show() {
    const { scene } = session;
    const isLearning = !settings.learned.includes(game.id);
    const tip = isLearning && !scene.ending ? game.guide.tip(scene, board.mode) : null;
    // A special needs the line for its rules.
    const showsMedals = scene.moves < 2 && !scene.paused && !isWeek(scene.daily ?? '');
    const medals = scene.medals && showsMedals ? medalRule(game, scene.medals) : null;
    // A straight run of Snake is one move, however long it lasts.
    const hasMovedOn = scene.moves > 1 || Boolean(game.realTime && scene.elapsedMs > SLIP_MS);
    goBack.hidden = !scene.canGoBack || hasMovedOn;
    skip.hidden = !tip || !goBack.hidden;
    setText(status, scene.ending ? '' : (tip ?? medals ?? game.status(scene, board.mode)));
    element.classList.toggle('learning', isLearning);
    words.classList.toggle('tip', !skip.hidden);
    // Between two people the status says whose turn it is, and in a level or a special it gives the rule.
    const isNeeded = scene.hasTwoPlayers || scene.levelNumber !== null || isWeek(scene.daily ?? '');
    words.classList.toggle('unseen', !goBack.hidden && !isNeeded);
    // A game of Snake can end before its prompts have been seen.
    if (isLearning && scene.ending && scene.ending.score !== 0 && !scene.hasTwoPlayers)
      setLearned(game, true);
  }

  settingsEvents.addEventListener('change', show, { signal: session.signal });
  return { element, show };
}
