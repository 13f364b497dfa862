// How smoothly a 100×100 minefield follows a finger, in Chromium at phone size.

import { launch } from '../support/browser.js';
import { reportFrames } from '../support/frames.js';
import { dig, openGame, startCustom } from '../support/players.js';

const phone = await launch({ width: 390, height: 780, pixelRatio: 2 });
await openGame(phone, 'mines');
await startCustom(phone, { rows: 100, cols: 100, mines: 1200 });
await dig(phone, [50, 50]);

let measuring = true;
const report = reportFrames('Panning 100×100, 390×780 at ratio 2', phone, 6000).then(() => {
  measuring = false;
});
const around = (angle) => [{ x: 195 + 120 * Math.cos(angle), y: 360 + 120 * Math.sin(angle) }];
await phone.touch('start', around(0));
for (let angle = 0.2; measuring; angle += 0.1) await phone.touch('move', around(angle));
await report;
await phone.quit();
