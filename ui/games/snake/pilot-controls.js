import { toggle } from '../../kit/button.js';
import { el } from '../../kit/dom.js';
import { segments } from '../../kit/form.js';
import { translator } from '../../kit/language.js';

const t = translator('snake');

const RATES = { 1: '1×', 3: '3×', 10: '10×', 30: '30×', 100: '100×' };
const FRAME_MS = 1000 / 60;

/** The autopilot's switch, and its choice of speed, which replaces the direction pad while it is on. */
export class PilotControls {
  #rate = 1;
  #pad;
  #rates = el(
    'div',
    { class: 'rates', role: 'radiogroup', 'aria-label': t('speed') },
    segments('rate', RATES, '1'),
  );

  /**
   * @param {HTMLElement} pad
   * @param {() => void} onSwitch
   */
  constructor(pad, onSwitch) {
    this.#pad = pad;
    this.switch = toggle(
      { action: 'pilot', label: t('pilot'), icon: 'robot', look: 'round', shortcut: 'P', helps: true },
      () => {
        this.setFlying(this.switch.isOn());
        onSwitch();
      },
    );
    this.element = el('div', { class: 'pilot-controls' }, pad, this.#rates);
    this.#rates.addEventListener('change', ({ target }) => {
      this.#rate = Number(/** @type {HTMLInputElement} */ (target).value);
    });
    // A control that kept the focus after a tap would take Space from the game.
    this.#rates.addEventListener(
      'click',
      ({ detail, target }) => detail > 0 && /** @type {HTMLElement} */ (target).blur(),
    );
    this.setFlying(false);
  }

  get isFlying() {
    return this.switch.isOn();
  }

  /** @param {boolean} on */
  setFlying(on) {
    this.switch.set(on);
    this.#pad.classList.toggle('stowed', on);
    this.#rates.hidden = !on;
  }

  /**
   * How many ticks go in one request, and how long they last. Above one tick a frame, they are batched.
   * @param {number} tickMs
   */
  beat(tickMs) {
    const each = this.isFlying ? tickMs / this.#rate : tickMs;
    const times = Math.ceil(FRAME_MS / each);
    return { times, ms: times * each };
  }
}
