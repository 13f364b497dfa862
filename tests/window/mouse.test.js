import { test } from 'node:test';
import { testTheMouse } from '../support/mouse.js';
import { launchFor } from '../support/window.js';

testTheMouse(test, async (t) => {
  const app = await launchFor(t);
  return { app, savedRound: () => app.profile.document('table-mines')?.round };
});
