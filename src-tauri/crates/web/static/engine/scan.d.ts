// What the build generates as scan.js from the `scan` crate.

export default function init(): Promise<unknown>;
export function readQr(grey: Uint8Array): string | undefined;
