// Every command of ninelives-cli, from start to exit, on a usual input and on one ten times its size.

import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { median } from '../support/figures.js';
import { Profile } from '../support/profile.js';
import { BINARY } from '../support/window.js';

const ROUNDS = 3;
/** Far from the seeds that the solvers were tuned on. */
const SEED = '--seed 7000000';
const REPLAY = fileURLToPath(new URL('../fixtures/replays/won.rawvf', import.meta.url));
const folder = new Profile().root;

function cli(command, input) {
  const options = { input, cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 30 };
  const { status, stdout, stderr } = spawnSync(
    join(dirname(BINARY), 'ninelives-cli'),
    command.split(' '),
    options,
  );
  if (status !== 0) throw new Error(`${command}: ${stderr}${stdout.slice(0, 300)}`);
  return stdout;
}

const objects = (text) => text.trim().split('\n').map(JSON.parse);
const lines = (items) => items.map((item) => JSON.stringify(item)).join('\n');
function file(name, content) {
  writeFileSync(join(folder, name), content);
  return name;
}

const positions = (count) => cli(`cat deal ${SEED} --count ${count}`);
const backup = (games, seed) =>
  file(`${seed}.json`, cli(`progress simulate --games ${games} --seed ${seed}`));
/** Expert at scale 1. */
const field = (scale) => `--rows ${scale > 1 ? 60 : 16} --cols ${scale > 1 ? 80 : 30} --mines ${99 * scale}`;
const layouts = (scale) => cli(`mines deal --no-guess ${field(scale)} ${SEED} --count 10`);
const safeCells = (layout) =>
  layout.flatMap((row, r) => [...row].flatMap((symbol, c) => (symbol === '.' ? [[r, c]] : [])));

/** Each field with its upper half cleared. */
function views(scale) {
  const view = ({ layout }) => {
    const around = (r, c) =>
      layout.slice(Math.max(r - 1, 0), r + 2).flatMap((row) => [...row.slice(Math.max(c - 1, 0), c + 2)]);
    const shown = (symbol, r, c) =>
      symbol === '*' || r >= layout.length / 2 ? '.' : around(r, c).filter((it) => it === '*').length;
    return {
      mines: 99 * scale,
      view: layout.map((row, r) => [...row].map((it, c) => shown(it, r, c)).join('')),
    };
  };
  return lines(objects(layouts(scale)).map(view));
}

/** A command, its usual input in words, and its arguments and standard input at scale 1 or 10. */
const COMMANDS = [
  ['cat reply', '10 boards', (n) => ['--cat perfect', positions(10 * n)]],
  ['cat solve', '10 boards', (n) => ['', positions(10 * n)]],
  ['cat solve', '3 boards, with par', (n) => ['--par --cat routes', positions(3 * n)]],
  ['cat hint', '10 boards', (n) => ['', positions(10 * n)]],
  ['cat deal', '10 boards', (n) => [`${SEED} --count ${10 * n}`]],
  ['cat puzzle', '10 puzzles', (n) => [`${SEED} --count ${10 * n}`]],
  ['cat levels', 'All'],
  ['mines deal', '10 Expert fields', (n) => [`--no-guess ${field(n)} ${SEED} --count 10`]],
  [
    'mines deal',
    '10 of hexagons with liars',
    (n) => [`--grid hex --clues liar --rows 10 --cols 8 --mines 16 --first 5,4 ${SEED} --count ${10 * n}`],
  ],
  ['mines rate', '10 Expert fields', (n) => ['', layouts(n)]],
  ['mines odds', '10 Expert fields', (n) => ['', views(n)]],
  ['mines hint', '10 Expert fields', (n) => ['', views(n)]],
  [
    'mines review',
    'An Expert game',
    (n) => [
      '',
      lines(
        objects(layouts(n))
          .slice(0, 1)
          .map(({ layout, first }) => ({ layout, digs: [first, ...safeCells(layout)] })),
      ),
    ],
  ],
  ['mines puzzle', '10 puzzles', (n) => [`${SEED} --count ${10 * n}`]],
  ['mines levels', 'All'],
  ['mines replay', 'A file', null, REPLAY],
  ['snake run', 'A game on 12×12', (n) => [`--rows ${n > 1 ? 38 : 12} --cols ${n > 1 ? 38 : 12} ${SEED}`]],
  ['snake duel', '10 rounds', (n) => [`--rivals hard,medium ${SEED} --count ${10 * n}`]],
  [
    'snake play',
    '1,000 ticks',
    (n) => [SEED, lines(Array.from({ length: 1000 * n }, (_, tick) => ({ heading: 'URDL'[tick % 4] })))],
  ],
  ['progress simulate', '1,000 games', (n) => [`--games ${1000 * n} ${SEED}`]],
  ['progress merge', '1,000 games each', (n) => [`${backup(1000 * n, 1)} ${backup(1000 * n, 2)}`]],
  ['progress summary', '1,000 games', (n) => [backup(1000 * n, 1)]],
  ['check', 'A backup of 1,000 games', (n) => [backup(1000 * n, 1)]],
  [
    'check',
    'A pack of 10 levels',
    (n) => [
      file(
        'pack.json',
        JSON.stringify({ levels: objects(positions(10 * n)).map((it) => ({ ...it, cat: 'perfect' })) }),
      ),
    ],
  ],
];

function time(command, [args, input]) {
  const once = () => {
    const began = performance.now();
    cli(`${command} ${args}`.trim(), input);
    return performance.now() - began;
  };
  return median(Array.from({ length: ROUNDS }, once));
}

console.log('| Command | Usual input | ms | Ten times that, ms |');
for (const [command, usual, at, args = ''] of COMMANDS) {
  const times = at ? [1, 10].map((scale) => time(command, at(scale))) : [time(command, [args])];
  console.log(`| \`${command}\` | ${usual} | ${times.map(Math.round).join(' | ')} |`);
}
process.exit();
