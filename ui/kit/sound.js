// Every sound is made here from oscillators, so there is no file to load or decode.

import { settings } from './preferences.js';

/** @typedef {[startMs: number, lengthMs: number, fromHz: number, toHz: number, wave: OscillatorType]} Note */

/**
 * @param {number} semitones above the first
 * @returns {Note[]}
 */
function bite(semitones) {
  const pitch = 2 ** (semitones / 12);
  return [
    [0, 60, 520 * pitch, 700 * pitch, 'triangle'],
    [60, 80, 780 * pitch, 1040 * pitch, 'triangle'],
  ];
}

/** @satisfies {Record<string, Note[]>} */
const EFFECTS = {
  wall: [[0, 90, 260, 110, 'triangle']],
  hop: [[70, 110, 380, 720, 'sine']],
  eat: bite(0),
  eat2: bite(2),
  eat3: bite(4),
  eat4: bite(7),
  eat5: bite(9),
  dig: [[0, 70, 440, 220, 'triangle']],
  flag: [[0, 50, 880, 1180, 'sine']],
  win: [
    [120, 130, 523, 523, 'triangle'],
    [230, 130, 659, 659, 'triangle'],
    [340, 130, 784, 784, 'triangle'],
    [450, 380, 1047, 1047, 'triangle'],
  ],
  lose: [
    [120, 180, 330, 300, 'triangle'],
    [300, 380, 247, 165, 'triangle'],
  ],
};

/** @typedef {keyof typeof EFFECTS} Effect */

/** An open audio device costs battery even in silence. */
const SILENCE_MS = 8000;

/** `null` once the system has refused one. @type {AudioContext | null | undefined} */
let context;
let silenceTimer = 0;

function openDevice() {
  const audio = new AudioContext();
  // A wave's tables are worked out when it is first used, which would hold up the first move.
  for (const type of /** @type {const} */ (['sine', 'triangle'])) new OscillatorNode(audio, { type });
  return audio;
}

/** Opens the device, which can block for a moment: call it before play, and not at the first sound. */
export function wakeSound() {
  if (settings.volume === 0) return;
  try {
    context = context === undefined ? openDevice() : context;
  } catch {
    context = null;
  }
  // With no device, the game is simply silent.
  if (context?.state !== 'running') context?.resume().catch(() => {});
  clearTimeout(silenceTimer);
  silenceTimer = setTimeout(() => context?.suspend().catch(() => {}), SILENCE_MS);
}

/**
 * @param {AudioContext} audio
 * @param {Note} note
 */
function sing(audio, [startMs, lengthMs, fromHz, toHz, type]) {
  const start = audio.currentTime + startMs / 1000;
  const end = start + lengthMs / 1000;
  const voice = new OscillatorNode(audio, { type });
  const loudness = new GainNode(audio, { gain: 0 });
  voice.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, end);
  // Squared, so that the slider's steps sound even. The short attack avoids a click.
  const peak = 0.5 * (Math.min(100, settings.volume) / 100) ** 2;
  loudness.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(peak, start + 0.006)
    .exponentialRampToValueAtTime(peak / 100, end);
  voice.connect(loudness).connect(audio.destination);
  voice.addEventListener('ended', () => loudness.disconnect());
  voice.start(start);
  voice.stop(end);
}

let isWaking = false;

/** @param {Effect[]} effects */
export async function playSounds(effects) {
  wakeSound();
  const audio = context;
  // Notes given to a device that never wakes would pile up, and all sound at once if it did.
  if (!audio || settings.volume === 0 || isWaking) return;
  if (audio.state !== 'running') {
    isWaking = true;
    const woke = await Promise.race([
      audio.resume().then(
        () => true,
        () => false,
      ),
      new Promise((giveUp) => setTimeout(giveUp, 250)),
    ]);
    isWaking = false;
    if (!woke) return;
  }
  for (const note of effects.flatMap((effect) => /** @type {Note[]} */ (EFFECTS[effect]))) sing(audio, note);
}
