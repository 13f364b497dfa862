// What the build generates as core.js from ../../src/lib.rs, where each method is described.

export default function init(): Promise<unknown>;

export class Core {
  constructor(names: string[], texts: string[], unreadable: string[], unavailable: string | undefined, entropy: bigint);
  answer(request: string): string;
  saveWaitMs(): number | undefined;
  beginSave(): string;
  endSave(failure: string | undefined, full: boolean): void;
  isUnableToSave(): boolean;
  notices(): string;
}
