/** For `evaluate`. What does not fit on the screen or the panel in front. */
export function misfits() {
  const layer = [...document.querySelectorAll('dialog[open]')].pop() ?? document.body;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const faults = new Set();
  const name = (it) => `“${it.textContent.trim().slice(0, 30) || it.dataset.action || it.className}”`;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isSolid = ({ left, top, right, bottom }) => right - left > 1.5 && bottom - top > 1.5;
  const isShown = (it) =>
    it.checkVisibility({ visibilityProperty: true }) && !it.closest('.unseen, textarea');
  const SIDES = { X: ['left', 'right'], Y: ['top', 'bottom'] };
  const leaves = (box, frame, axis) =>
    box[SIDES[axis][0]] < frame[SIDES[axis][0]] - 1.5 || box[SIDES[axis][1]] > frame[SIDES[axis][1]] + 1.5;

  /** The part of a box that shows. What a scroll brings into view is not cut. */
  function clipped(element, whole) {
    let box = whole;
    const scrolls = {};
    for (let at = element; at; at = at.parentElement) {
      const [style, frame] = [
        getComputedStyle(at),
        at === document.documentElement ? screen : at.getBoundingClientRect(),
      ];
      for (const axis of ['X', 'Y']) {
        const overflow = at.matches('button, label > span') ? 'hidden' : style[`overflow${axis}`];
        if (overflow === 'visible' || style.textOverflow === 'ellipsis') continue;
        // Only a row of filters is meant to scroll sideways.
        scrolls[axis] ||= overflow === 'auto' && (axis === 'Y' || at.matches('.filters .segments'));
        if (!scrolls[axis] && leaves(box, frame, axis)) faults.add(`${name(element)} is cut`);
      }
      if (style.overflow !== 'visible') box = common(box, frame);
      if (style.position === 'fixed') break;
    }
    return box;
  }

  const lines = [];
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const {
      currentNode: text,
      currentNode: { parentElement: element },
    } = walker;
    if (!text.data.trim() || !isShown(element)) continue;
    const range = document.createRange();
    for (const { 0: word, index } of text.data.matchAll(/[A-Za-z]+/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) faults.add(`“${word}” is broken`);
    }
    range.selectNodeContents(text);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = clipped(element, { left, right, top: top + height / 5, bottom: bottom - height / 5 });
      if (isSolid(box)) lines.push({ element, box });
    }
  }

  // These have a ground of their own, and lie over the rest by design.
  const sheetOf = (it) => it.closest('.toast, .own-levels-note, .pinned');
  for (const [index, a] of lines.entries()) {
    for (const b of lines.slice(index + 1))
      if (sheetOf(a.element) === sheetOf(b.element) && isSolid(common(a.box, b.box)))
        faults.add(`${name(a.element)} overlaps ${name(b.element)}`);
  }

  const board = layer.querySelector('.board');
  if (board) {
    const box = board.getBoundingClientRect();
    const controls = [...layer.querySelectorAll('button, label, .toast, .coach, .result')].filter(isShown);
    const others = [
      ...lines,
      ...controls.map((element) => ({
        element,
        box: clipped(element.parentElement, element.getBoundingClientRect()),
      })),
    ];
    for (const { element, box: other } of others)
      if (!board.contains(element) && isSolid(common(box, other)))
        faults.add(`${name(element)} covers the board`);
    if (leaves(box, screen, 'X') || leaves(box, screen, 'Y')) faults.add('the board is off the screen');
    if (box.width * box.height < 0.25 * innerWidth * innerHeight)
      faults.add(`the board is only ${box.width}×${box.height}`);
  }

  const primary = [...layer.querySelectorAll('.primary, .card')].find(isShown);
  const tools = layer.querySelectorAll(
    '.tools .button, .pad .button, .result .button, .replay .actions > .button',
  );
  // An open form is scrolled through, and ends with its own button.
  const mains = layer.querySelector('details[open]') ? [] : [primary ?? [], ...tools].flat().filter(isShown);
  for (const control of mains) {
    const whole = control.getBoundingClientRect();
    const box = common(clipped(control.parentElement, whole), screen);
    if (box.bottom - box.top < whole.height - 2 || box.right - box.left < whole.width - 2)
      faults.add(`${name(control)} is out of sight`);
  }
  return [...faults];
}
