/** @import { Pen } from './paint.js' */
import { el } from '../kit/dom.js';
import { themeEvents } from '../kit/theme.js';

/** A canvas that fills its element, stays sharp at any pixel ratio, and draws only on demand. */
export class Stage {
  width = 0;
  height = 0;
  ratio = 1;
  canvas = el('canvas', { 'aria-hidden': 'true' });
  #frame = 0;
  #signal;
  #draw;

  /**
   * @param {object} spec
   * @param {HTMLElement} spec.element
   * @param {AbortSignal} spec.signal stops the stage
   * @param {(pen: Pen, now: number) => boolean} spec.draw returns whether it wants another frame
   * @param {() => void} [spec.onResize]
   */
  constructor({ element, signal, draw, onResize }) {
    this.#draw = draw;
    this.#signal = signal;
    element.prepend(this.canvas);
    const observer = new ResizeObserver(() => {
      this.width = element.clientWidth;
      this.height = element.clientHeight;
      if (this.width === 0 || this.height === 0) return;
      this.ratio = devicePixelRatio;
      onResize?.();
      // At once, or the old picture would show stretched for a frame.
      this.#paint();
    });
    observer.observe(element);
    // Moving to a denser screen changes the ratio and not the size.
    addEventListener('resize', () => this.redraw(), { signal });
    themeEvents.addEventListener('change', () => this.redraw(), { signal });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      cancelAnimationFrame(this.#frame);
    });
  }

  redraw() {
    if (this.#frame || this.#signal.aborted || this.width === 0) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
  }

  #paint() {
    const { canvas } = this;
    const pen = canvas.getContext('2d');
    if (!pen) return;
    this.ratio = devicePixelRatio;
    const [width, height] = [Math.round(this.width * this.ratio), Math.round(this.height * this.ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.setTransform(this.ratio, 0, 0, this.ratio, 0, 0);
    pen.clearRect(0, 0, this.width + 1, this.height + 1);
    if (this.#draw(pen, performance.now())) this.redraw();
  }
}
