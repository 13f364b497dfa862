import axe from 'axe-core';

/** What axe-core objects to on the screen, and whatever runs off its side. */
export async function audit(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.run(axe.source);
  return page.evaluate(async () => {
    // A toast is judged as it is read, and not halfway through its fade.
    const unfaded = new CSSStyleSheet();
    unfaded.insertRule('.toast { opacity: 1 !important }');
    document.adoptedStyleSheets = [unfaded];
    const { violations } = await window.axe.run({ resultTypes: ['violations'], preload: false });
    const scrollers = [...document.querySelectorAll('main, .sheet-body, .page')];
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id} at ${html.slice(0, 120)}`)),
      ...scrollers
        .filter((it) => it.scrollWidth > it.clientWidth + 1 && getComputedStyle(it).overflowY !== 'visible')
        .map((it) => `${it.tagName}.${it.className} is too wide`),
    ];
  });
}
