// How smoothly Snake runs in the real window, from the times between its animation frames.

import { reportFrames } from '../support/frames.js';
import { openGame, startCustom } from '../support/players.js';
import { launch } from '../support/window.js';

const app = await launch();
await app.resize(1280, 800);
await openGame(app, 'snake');
await startCustom(app, { length: 11, wrap: true });
await app.press('ArrowUp');
await reportFrames('Snake, 20×20, 1280×800', app, 8000);
await app.quit();
process.exit();
