// Times what a tap starts, inside the page.

import { sleep, until } from './wait.js';

/** Runs in the page. `ms` ends with the frame that shows `shown`; `signMs` is when a sign of work came, if one did. */
function arm(shown) {
  const WORDS = '.dealing, [data-kind=thinking]';
  const before = new Set(document.querySelectorAll(shown));
  let [began, signMs] = [null, null];
  window.timed = null;
  const life = new AbortController();
  for (const type of ['pointerup', 'keydown', 'paste']) {
    const begin = () => {
      began ??= performance.now();
    };
    addEventListener(type, begin, { capture: true, signal: life.signal });
  }
  const afterFrame = (then) => requestAnimationFrame(() => setTimeout(then));
  const observer = new MutationObserver(() => {
    if (began === null) return;
    for (const it of before) if (!it.matches(shown)) before.delete(it);
    if ([...document.querySelectorAll(shown)].some((it) => !before.has(it))) {
      observer.disconnect();
      life.abort();
      afterFrame(() => {
        window.timed = { ms: performance.now() - began, signMs };
      });
    } else if (document.querySelector(`[data-working], ${WORDS}`)) {
      afterFrame(() => {
        const line = document.getAnimations().find((it) => it.animationName === 'work');
        if (!line && !document.querySelector(WORDS)) return;
        const delay = document.querySelector(WORDS) ? 0 : line.effect.getTiming().delay;
        signMs = Math.min(signMs ?? Infinity, performance.now() - began + delay);
      });
    }
  });
  observer.observe(document, { subtree: true, childList: true, attributes: true });
}

/** From a tap on `target`, a selector or a function that acts, until a new match of `shown` is drawn. */
export async function timeTap(page, target, shown) {
  await sleep(400);
  await page.evaluate(arm, shown);
  await (typeof target === 'string' ? page.click(target) : target());
  return until(shown, () => page.evaluate(() => window.timed), 60_000);
}
