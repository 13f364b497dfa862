// The solvers in WebAssembly against their native time, and a move while one of them thinks.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { launch, openEngine } from '../support/browser.js';
import { percentile, report } from '../support/figures.js';
import { wideOpenLevel } from '../support/players.js';
import { BINARY } from '../support/window.js';

const SEEDS = Array.from({ length: 12 }, (_, index) => index + 1);
const app = await launch({ prepare: openEngine });
const ask = (request) => app.evaluate((request) => window.askEngine(request), request);
const table = (game, command) => ask({ type: 'table', game, command });
const judge = (seed) => ({ type: 'levels', command: { type: 'judge', level: wideOpenLevel(seed) } });

/** Follows the hints for some moves, and asks the question before each. */
async function playByHints(game, options, seed, question, moves) {
  assert.ok((await table(game, { type: 'new', options, seed })).Ok);
  if (game === 'mines') await table(game, { type: 'play', action: { dig: [8, 8] } });
  for (let move = 0; move < moves; move++) {
    if (question) await table(game, { type: 'ask', question });
    const { Ok } = await table(game, { type: 'ask', question: 'hint' });
    const { wall, cell, deduction } = Ok ?? {};
    const safe = deduction ? deduction.safe[0] : cell;
    const action = wall ? { wall } : safe ? { dig: safe } : { flag: deduction?.mines[0] };
    if (!(await table(game, { type: 'play', action })).Ok) return;
  }
}

const optionsOf = async (game) => (await table(game, { type: 'setup' })).Ok.presets[0].options;
const cat = { ...(await optionsOf('cat')), cat: 'perfect', size: 11, walls: 10 };
const mines = { ...(await optionsOf('mines')), rows: 50, cols: 50, mines: 500, noGuess: false };
const WORK = {
  'Verdicts on 13×13 levels': (seed) => ask(judge(seed)),
  'Hints against the Perfect cat': (seed) => playByHints('cat', cat, seed, null, 3),
  'Hints and odds on a 50×50 minefield': (seed) => playByHints('mines', mines, seed, 'odds', 20),
};

/** Runs in the solver's worker, so that no message between threads is timed. */
async function timeTasks(tasks) {
  const { postMessage } = globalThis;
  const runs = [];
  for (const Task of tasks) {
    const started = performance.now();
    const { solved } = await new Promise((resolve) => {
      globalThis.postMessage = resolve;
      dispatchEvent(new MessageEvent('message', { data: { Task } }));
    });
    runs.push({ ms: performance.now() - started, answer: solved });
  }
  globalThis.postMessage = postMessage;
  return runs;
}

const total = (runs) => runs.reduce((sum, { ms }) => sum + ms, 0);
// The first task starts the solver's worker, which is not what is measured.
await ask(judge(0));
for (const [label, work] of Object.entries(WORK)) {
  await app.evaluate(() => window.solving.splice(0));
  for (const seed of SEEDS) await work(seed);
  const tasks = await app.evaluate(() => window.solving.map(({ task }) => task));
  const solver = app.page.workers().find((worker) => worker.url().endsWith('/solver.js'));
  const inBrowser = await solver.evaluate(timeTasks, tasks);
  const input = tasks.join('\n');
  const output = execFileSync(join(dirname(BINARY), 'examples', 'run_tasks'), { input, maxBuffer: 2 ** 28 });
  const native = String(output).trim().split('\n').map(JSON.parse);
  assert.deepEqual(...[inBrowser, native].map((runs) => runs.map(({ answer }) => answer)));
  const ratio = total(inBrowser) / total(native);
  const figure = `${ratio.toFixed(2)}×: ${total(inBrowser).toFixed(0)} ms against ${total(native).toFixed(0)} ms for ${native.length} tasks`;
  report(label, figure, 'at most 1.5× native', ratio <= 1.5);
}

/** Runs in the page. Flags a cell again and again for as long as the verdict takes. */
async function timeMovesDuring(verdict) {
  let isThinking = true;
  window.askEngine(verdict).then(() => {
    isThinking = false;
  });
  const times = [];
  while (isThinking) {
    const started = performance.now();
    const { Err } = await window.askEngine({
      type: 'table',
      game: 'mines',
      command: { type: 'play', action: { flag: [0, 0] } },
    });
    if (Err) throw new Error(JSON.stringify(Err));
    times.push(performance.now() - started);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return times;
}

await table('mines', { type: 'new', options: { ...mines, rows: 16, cols: 30, mines: 99 }, seed: 1 });
await table('mines', { type: 'play', action: { dig: [8, 15] } });
const times = [];
for (const seed of SEEDS) times.push(...(await app.evaluate(timeMovesDuring, judge(seed))));
const [usual, worst] = [percentile(times, 0.95), Math.max(...times)];
const figure = `95% of ${times.length} within ${usual.toFixed(1)} ms, and all within ${worst.toFixed(1)} ms`;
report('A move during a 13×13 verdict', figure, 'within 33 ms', worst <= 33);
await app.quit();
