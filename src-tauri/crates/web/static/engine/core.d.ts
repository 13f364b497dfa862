// What the build generates as core.js from ../../src/lib.rs, where each method is described.

import type { SyncHost } from './sync-host.js';

export default function init(): Promise<unknown>;

export function solve(task: string): string;

export class Core {
  constructor(names: string[], texts: Uint8Array[], unreadable: string[], unavailable: string | undefined, entropy: bigint, syncHost: SyncHost);
  answer(id: number, request: string, file: Uint8Array | undefined): string;
  finish(id: number, solved: string): string;
  takeStopped(): Uint32Array;
  sync(command: string): string;
  resumeSync(): void;
  keysNotSaved(): void;
  saveWaitMs(): number | undefined;
  beginSave(): string[];
  endSave(failure: string | undefined, full: boolean): void;
  saveAgain(names: string[] | undefined): void;
  isUnableToSave(): boolean;
  notices(): string;
  takeSceneUpdates(): string;
}
