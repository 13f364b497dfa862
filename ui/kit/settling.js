// Drops the presses that `tap-guard.js` finds too early. Keys and assistive clicks aim at no spot, so they
// always count. So does steering, marked `data-steers`, where a lost press costs the game.

/** @import { Box, Control } from './tap-guard.js' */
import { topSheet } from './dom.js';
import { follow, isTooEarly, prolong } from './tap-guard.js';

/** A click this soon after a release belongs to that press. */
const CLICK_MS = 500;
/** A dialog stands for its backdrop, where a tap closes it. */
const CONTROLS = 'button:not([data-steers]), label, summary, textarea, input:not(label *), .board, dialog';
/** The attributes that show, hide or move controls. */
const ATTRIBUTES = ['hidden', 'open', 'class', 'aria-busy', 'data-showing', 'data-text', 'data-hand'];

/** The sheet or screen in front, and the controls in reach. */
let front = { layer: /** @type {Element | null} */ (null), controls: /** @type {Control[]} */ ([]) };
let timer = 0;

/**
 * Where the layout puts an element. Scrolling and animations do not change it.
 * @param {HTMLElement} element
 * @returns {Box}
 */
function layoutBox(element) {
  const box = { x: 0, y: 0, width: element.offsetWidth, height: element.offsetHeight };
  for (let at = /** @type {Element | null} */ (element); at instanceof HTMLElement; at = at.offsetParent) {
    box.x += at.offsetLeft;
    // A pinned row's offset follows the scrolling, so that the row itself stays still.
    if (!at.matches('.pinned')) box.y += at.offsetTop;
  }
  return box;
}

/** @param {Element} element */
const isBusy = (element) => element.closest('[aria-busy=true]') !== null;

/** @param {HTMLElement} element */
const isInReach = (element) =>
  element.offsetWidth > 0 &&
  !isBusy(element) &&
  element.checkVisibility?.({ visibilityProperty: true }) !== false;

/** @param {HTMLElement} element */
const nameOf = (element) =>
  element.matches('button')
    ? `${element.dataset.action} ${element.getAttribute('aria-label') ?? element.textContent}`
    : null;

/** Marks the controls that still wait with `data-settling`. */
function mark() {
  const now = performance.now();
  const waits = front.controls.map(({ settlesAt }) => settlesAt - now).filter((ms) => ms > 0);
  for (const { element, settlesAt } of front.controls)
    element.toggleAttribute('data-settling', now < settlesAt);
  clearTimeout(timer);
  if (waits.length > 0) timer = setTimeout(mark, Math.ceil(Math.min(...waits)));
}

function survey(now = performance.now()) {
  const sheet = topSheet();
  const layer = sheet ?? document.querySelector('main');
  const found = [...(sheet ? [sheet] : []), ...(sheet ?? document).querySelectorAll(CONTROLS)];
  const sightings = /** @type {HTMLElement[]} */ (found).filter(isInReach).map((element) => ({
    element,
    name: nameOf(element),
    showing: element.dataset.showing,
    box: layoutBox(element),
  }));
  for (const left of document.querySelectorAll('[data-settling]')) left.removeAttribute('data-settling');
  front = { layer, controls: follow(layer === front.layer ? front.controls : [], sightings, now) };
  mark();
}

/** @param {Event} event */
function controlAt({ target }) {
  const element = target instanceof Element && target.closest(CONTROLS);
  return front.controls.find((control) => control.element === element);
}

/** @param {MouseEvent} event */
function isEarly(event) {
  if (!(event.target instanceof Element)) return false;
  if (isBusy(event.target)) return true;
  const [control, element] = [controlAt(event), event.target.closest(CONTROLS)];
  if (!control || !element) return false;
  const { left, top } = element.getBoundingClientRect();
  const point = { x: control.box.x + event.clientX - left, y: control.box.y + event.clientY - top };
  return isTooEarly(control, point, performance.now());
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreEarlyPresses() {
  /** @type {{ isEarly: boolean, controls: Control[], endedAt: number } | null} */
  let press = null;

  /** @param {PointerEvent} event */
  function down(event) {
    press = { isEarly: isEarly(event), controls: front.controls, endedAt: Infinity };
    if (!press.isEarly) return;
    drop(event);
    const control = controlAt(event);
    // On a board, quick taps are normal play.
    if (control && !control.element.matches('.board')) prolong(control, performance.now());
  }

  /** @param {PointerEvent} event */
  function up({ timeStamp }) {
    if (press) press.endedAt = timeStamp;
  }

  /** @param {MouseEvent} event */
  function click(event) {
    const ended = press;
    press = null;
    if (!ended || event.detail === 0 || event.timeStamp - ended.endedAt > CLICK_MS) return;
    // A finger's click goes to whatever is under it as it lifts.
    const control = controlAt(event);
    if (ended.isEarly || isEarly(event) || (control && !ended.controls.includes(control))) drop(event);
  }

  // Nothing was on the screen before the first controls, so they take presses at once.
  survey(-Infinity);
  const changes = { subtree: true, childList: true, attributeFilter: ATTRIBUTES };
  new MutationObserver(() => survey()).observe(document.documentElement, changes);
  addEventListener('resize', () => survey());
  addEventListener('pointerdown', down, true);
  addEventListener('pointerup', up, true);
  addEventListener('pointercancel', up, true);
  addEventListener('click', click, true);
}
