import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { firstLine, start, stop } from './processes.js';

/**
 * Mounts 256 KB in a namespace of its own, for as long as the test runs, and returns a path to it.
 */
export async function smallDisk(test, profile) {
  const mountPoint = join(profile.root, 'disk');
  mkdirSync(mountPoint);
  const script = 'mount -t tmpfs -o size=256k disk "$0" && echo mounted && exec sleep 600';
  const holder = start('unshare', ['-rm', 'sh', '-c', script, mountPoint], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  test.after(() => stop(holder));
  assert.ok(await firstLine(holder.stdout), 'this system does not let `unshare -rm` mount a tmpfs');
  return `/proc/${holder.pid}/root${mountPoint}`;
}

/** Takes all the room that is left, with a file named `filler`. */
export function fillDisk(folder) {
  assert.throws(() => writeFileSync(join(folder, 'filler'), Buffer.alloc(1 << 20)), { code: 'ENOSPC' });
}
