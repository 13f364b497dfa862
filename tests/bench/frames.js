// How smoothly Snake runs in the real window, from the times between its animation frames.

import { reportFrames } from '../support/frames.js';
import { choose, fromMenu, openGame, startCustom, startPreset } from '../support/players.js';
import { until } from '../support/wait.js';
import { launch } from '../support/window.js';

const app = await launch();
await app.resize(1280, 800);
await openGame(app, 'snake');
await startPreset(app, 'classic');
await startCustom(app, { length: 11, wrap: true });
await app.press('ArrowUp');
await reportFrames('Snake, 20×20, 1280×800', app, 6000);

await startCustom(app, { rows: 30, cols: 30, wrap: false });
await fromMenu(app, 'pilot');
await choose(app, { rate: '100' });
const isNearlyFull = async () => Number(await app.text('[data-stat=length] b')) > 650;
await until('a long snake', isNearlyFull, 120_000);
await reportFrames('30×30, over 650 long, at 100×', app, 3000);
await choose(app, { rate: '1' });
await reportFrames('30×30, over 650 long, at 1×', app, 6000);
await app.quit();
process.exit();
