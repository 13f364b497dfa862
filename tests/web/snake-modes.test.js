import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor } from '../support/browser.js';
import { openGame, snakeWhen, startCustom } from '../support/players.js';
import { testSnakeModes } from '../support/snake-modes.js';

const STROKES = { up: [0, -40], down: [0, 40], left: [-40, 0], right: [40, 0] };

function swipe(phone, heading) {
  const [right, down] = STROKES[heading];
  return phone.drag({ x: 90, y: 220 }, { x: 90 + right, y: 220 + down });
}

testSnakeModes(launchFor, swipe);

test("a gamepad's cross and stick steer, and its button pauses", async (t) => {
  const phone = await launchFor(t);
  await openGame(phone, 'snake');
  await startCustom(phone, { rows: 20, cols: 20, speed: 'relaxed', wrap: true });
  // Chromium has no way to attach a gamepad, so the page is shown what one would report.
  const hold = (pressed, axes = [0, 0]) =>
    phone.evaluate(
      (pressed, axes) => {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === pressed }));
        navigator.getGamepads = () => [null, { buttons, axes }];
        dispatchEvent(new Event('gamepadconnected'));
      },
      pressed,
      axes,
    );
  await hold(12);
  await snakeWhen(phone, 'to go up', ({ head }) => head[0] < 10);
  await hold(null, [-0.9, 0.2]);
  await snakeWhen(phone, 'to go left', ({ head }) => head[1] < 10);
  await hold(9);
  assert.ok(await snakeWhen(phone, 'to pause', ({ phase }) => phase === 'paused'));
});
