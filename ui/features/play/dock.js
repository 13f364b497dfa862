/** @import { AnyGame, AnySession } from '../../app/game.js' */
import { button } from '../../kit/button.js';
import { el } from '../../kit/dom.js';
import { keyName } from '../../kit/keys.js';
import { translator } from '../../kit/language.js';

const t = translator('common');

/**
 * The buttons that every game has, and the row of tools under the thumb.
 * @param {AnyGame} game
 * @param {AnySession} session
 * @param {HTMLElement[]} gameTools
 */
export function dock(game, session, gameTools) {
  /**
   * @param {'undo' | 'redo' | 'restart' | 'new'} type
   * @param {string} shortcut
   */
  const tool = (type, shortcut) =>
    button(
      {
        action: type,
        label: t(type),
        icon: type === 'new' ? 'plus' : type,
        look: type === 'undo' ? 'tool' : 'round',
        shortcut,
        helps: type === 'undo',
      },
      () => session.send({ type }),
    );
  const [undo, redo, restart, fresh] = [
    tool('undo', 'Ctrl+Z'),
    tool('redo', 'Ctrl+Y'),
    tool('restart', 'R'),
    tool('new', 'N'),
  ];
  const element = el('div', { class: 'dock' }, !game.realTime && undo, ...gameTools);

  return {
    element,
    redo,
    headerTools: [restart, fresh],
    show() {
      const { canUndo, canRedo, canRestart } = session.scene;
      // A hidden board counts for one attempt only.
      restart.toggleAttribute('data-helps', Boolean(game.isTimed?.(session.scene.options)) && canRestart);
      undo.disabled = !canUndo;
      Object.assign(redo, { disabled: !canRedo, hidden: !canRedo });
      restart.disabled = !canRestart;
    },
    /**
     * @param {KeyboardEvent} event
     * @returns {boolean} whether the key was the dock's
     */
    key(event) {
      const isCommand = event.ctrlKey || event.metaKey;
      /** @type {Record<string, HTMLElement | undefined>} */
      const tools = isCommand ? { z: event.shiftKey ? redo : undo, y: redo } : { f2: fresh };
      const target = tools[keyName(event)];
      // A held F2 would deal repeatedly, and the game before could no longer be restored.
      if (isCommand || !event.repeat) target?.click();
      return target !== undefined;
    },
  };
}
