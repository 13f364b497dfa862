// What a process and all that it started use, from Linux's /proc.

import { readdirSync, readFileSync } from 'node:fs';

/** A process or thread may end while it is being read. */
function read(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

function tree(pid) {
  const parentOf = (other) => Number(read(`/proc/${other}/status`).match(/^PPid:\s+(\d+)/m)?.[1]);
  const children = readdirSync('/proc').filter((name) => /^\d+$/.test(name) && parentOf(name) === pid);
  return [pid, ...children.map(Number).flatMap(tree)];
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The proportional set size, which counts a page shared by the processes once. */
export function megabytes(pid) {
  const kibibytes = (each) => Number(read(`/proc/${each}/smaps_rollup`).match(/^Pss:\s+(\d+)/m)?.[1] ?? 0);
  return (sum(tree(pid).map(kibibytes)) * 1024) / 1e6;
}

/** Processor time so far, in the kernel's steps of 10 ms. */
export function processorMs(pid) {
  const userAndSystem = (each) => read(`/proc/${each}/stat`).split(') ').at(-1).split(' ').slice(11, 13);
  return 10 * sum(tree(pid).flatMap(userAndSystem).map(Number));
}
