// The home screen starts without the games themselves, so their cards must stand alone.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchFor } from '../support/window.js';

async function readCards() {
  const [{ askApp, askTable }, list] = await Promise.all(
    ['engine/client', 'games/index'].map((module) => import(`/${module}.js`)),
  );
  await list.loadGames();
  const { CARDS, GAMES } = list;
  const names = {};
  for (const card of CARDS) {
    const { presets } = await askTable(card.id, { type: 'setup' });
    names[card.id] = presets.map(({ id }) => card.presetName(id));
  }
  return {
    engine: (await askApp({ type: 'home' })).games.map(({ game }) => game),
    cards: CARDS.map(({ id }) => id),
    games: GAMES.map(({ id }) => id),
    names,
  };
}

test('every game has a card, which gives each of its presets a name of its own', async (t) => {
  const app = await launchFor(t);
  const { engine, cards, games, names } = await app.evaluate(readCards);
  assert.deepEqual(cards, engine);
  assert.deepEqual(games, engine);
  for (const [game, presets] of Object.entries(names)) {
    assert.ok(presets.length > 1, game);
    assert.deepEqual([...new Set(presets)], presets);
  }
});
