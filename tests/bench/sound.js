// Whether opening the audio device or the first sound holds up the real window's page.

import { median, report } from '../support/figures.js';
import { closePanel, openPanel } from '../support/players.js';
import { launch } from '../support/window.js';

const LAUNCHES = 5;

function setVolume(value) {
  const slider = Object.assign(document.querySelector('[name=volume]'), { value });
  slider.dispatchEvent(new Event('change', { bubbles: true }));
}

/** Runs in the page: opens Trap the Cat, moves after a third of a second, and notes every frame. */
async function firstMove() {
  const errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  const frame = () => new Promise(requestAnimationFrame).then(() => performance.now());
  const longestGap = async (ms) => {
    const times = [performance.now()];
    while (times.at(-1) - times[0] < ms) times.push(await frame());
    return Math.max(...times.slice(1).map((time, index) => time - times[index]));
  };
  await longestGap(1000);
  const card = document.querySelector('[data-game=cat]');
  card.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
  await longestGap(80);
  card.click();
  while (!document.querySelector('[data-state=free]')) await frame();
  await frame();
  const opening = await longestGap(330);
  const cell = document.querySelector('[data-state=free]');
  cell.click();
  const moving = await longestGap(1000);
  if (cell.dataset.state !== 'wall') errors.push('The move was not made');
  return { opening, moving, errors };
}

const runs = { silent: [], loud: [] };
for (let round = 0; round < LAUNCHES; round++) {
  for (const [name, volume] of Object.entries({ silent: 0, loud: 60 })) {
    const app = await launch();
    await openPanel(app, 'settings');
    await app.evaluate(setVolume, volume);
    await closePanel(app);
    runs[name].push(await app.evaluate(firstMove));
    await app.quit();
  }
}

for (const [label, span] of [
  ['as a game opens', 'opening'],
  ['after the first move', 'moving'],
]) {
  const [loud, silent] = [runs.loud, runs.silent].map((each) => median(each.map((run) => run[span])));
  const figure = `${loud.toFixed(0)} ms with sound, ${silent.toFixed(0)} ms without`;
  report(`Longest frame ${label}`, figure, 'no frame lost to sound', loud - silent < 17);
}
const errors = runs.loud.flatMap((run) => run.errors);
report('Errors', errors.join('; ') || 'none', 'none', errors.length === 0);
process.exit();
