/** @import { AnyGame, AnySession } from '../games/game.js' */
import { asAppError, askLedger } from '../engine/client.js';
import { button } from '../kit/button.js';
import { el } from '../kit/dom.js';
import { askText } from '../kit/question.js';
import { openSheet } from '../kit/sheet.js';
import { toast } from '../kit/toast.js';
import { openShare } from '../sharing/share.js';
import { explain } from './errors.js';
import { watch } from './navigation.js';
import { openSettings } from './settings.js';
import { t } from './strings.js';

const MAX_NAME = 40;

/** @param {AnyGame} game */
function keep(game) {
  const question = {
    title: t('keepTitle'),
    label: t('keep'),
    note: t('keepNote'),
    value: game.name(),
    maxLength: MAX_NAME,
  };
  askText(question, async (name) => {
    try {
      await askLedger({ type: 'keep', game: game.id, name });
      setTimeout(() => toast(t('keptAs', { name })));
    } catch (thrown) {
      return explain(asAppError(thrown));
    }
  });
}

/**
 * What can be done with the game on the table besides playing it.
 * @param {AnyGame} game
 * @param {AnySession} session
 */
export function openMenu(game, session) {
  const { ending, moves } = session.scene;
  const sheet = openSheet();
  /** @type {(action: 'share' | 'keep' | 'replay' | 'settings', onPress: () => unknown) => HTMLButtonElement} */
  const tool = (action, onPress) =>
    button({ action, label: t(action), icon: action, look: 'tool' }, () => {
      sheet.close();
      onPress();
    });
  const board = /** @type {const} */ ({ kind: 'board', game: game.id });
  const share = tool('share', () =>
    openShare(ending ? { board, replay: { ...board, kind: 'replay' } } : { board }),
  );
  const middle = ending
    ? tool('replay', () => watch(ending))
    : Object.assign(
        tool('keep', () => keep(game)),
        { disabled: moves === 0 },
      );
  sheet.show(game.name(), el('div', { class: 'dock' }, share, middle, tool('settings', openSettings)));
}
