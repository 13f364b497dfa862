import { spawn } from 'node:child_process';

const running = new Set();
process.on('exit', () => running.forEach(stop));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

/** Starts a program in a process group of its own, which ends with this process at the latest. */
export function start(program, args, options = {}) {
  const child = spawn(program, args, { stdio: 'ignore', ...options, detached: true });
  child.unref();
  running.add(child);
  return child;
}

/** Ends a program from `start`, and all that it started. */
export function stop(child) {
  if (!running.delete(child)) return;
  try {
    process.kill(-child.pid, 'SIGTERM');
  } catch {
    // It has ended already.
  }
}

/** The first line that a program writes, or `null` if it ends without one. */
export async function firstLine(stream) {
  const text = await new Promise((resolve) =>
    stream.once('data', resolve).once('close', () => resolve(null)),
  );
  stream.unref();
  return text && String(text).trim();
}
