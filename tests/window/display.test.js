import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { display } from '../support/display.js';

test("a display on the tests' own network shares no socket with one outside it", async () => {
  const { DISPLAY } = await display();
  const script = `
    import '${new URL('../support/lan.js', import.meta.url)}';
    import { readdirSync } from 'node:fs';
    console.log(JSON.stringify(readdirSync('/tmp/.X11-unix')));`;
  const inside = JSON.parse(execFileSync(process.execPath, ['--input-type=module', '--eval', script]));
  assert.ok(readdirSync('/tmp/.X11-unix').includes(`X${DISPLAY.slice(1)}`));
  assert.deepEqual(inside, []);
});
