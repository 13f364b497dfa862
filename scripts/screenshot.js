// Plays a little of each game in the real window, and joins the pictures for the two READMEs.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import {
  action,
  choose,
  closePanel,
  dig,
  goHome,
  openGame,
  openPanel,
  placeWalls,
  showCatHint,
  starred,
  startPreset,
  waitForText,
} from '../tests/support/players.js';
import { sleep } from '../tests/support/wait.js';
import { launch } from '../tests/support/window.js';

/** Each leaves its game at a moment worth a picture. */
const SCENES = {
  async cat(app) {
    await startPreset(app, 'noir');
    for (let move = 0; move < 2; move++) {
      await showCatHint(app);
      await placeWalls(app, await starred(app));
    }
    await showCatHint(app);
  },
  async snake(app) {
    await startPreset(app, 'small-slow');
    await app.click(action('pilot'));
    await choose(app, { rate: '10' });
    await waitForText(app, '[data-stat=length] b', /^[2-9]\d/);
    await choose(app, { rate: '1' });
  },
  async mines(app) {
    await dig(app, [4, 4]);
    await app.click(action('hint'));
    await app.click(`.coach[data-kind=look] ${action('go-on')}`);
    await app.waitFor('.coach[data-kind=why]');
  },
};

for (const [language, file] of [
  ['en', 'docs/screenshot.png'],
  ['zh', 'docs/screenshot.zh.png'],
]) {
  const app = await launch();
  const shots = [];
  const shoot = async () => {
    await sleep(800);
    shots.push(join(app.profile.root, `${shots.length}.png`));
    await app.screenshot(shots.at(-1));
  };
  await app.resize(360, 640);
  await openPanel(app, 'settings');
  await choose(app, { language });
  await closePanel(app);
  await shoot();
  for (const [game, play] of Object.entries(SCENES)) {
    await openGame(app, game);
    await play(app);
    await shoot();
    await goHome(app);
  }
  const layout = ['-tile', 'x1', '-geometry', '+6+6', '-background', '#e3d5bd', '-depth', '8', '-strip'];
  execFileSync('montage', [...shots, ...layout, file]);
  await app.quit();
}
process.exit();
