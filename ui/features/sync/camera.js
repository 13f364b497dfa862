// A viewfinder that reads QR codes. The camera is on only while it is in view.

import { report } from '../../app/errors.js';
import { readFrame } from '../../app/read-picture.js';
import { button, toggle } from '../../kit/button.js';
import { el, setText } from '../../kit/dom.js';
import { hasCamera } from '../../kit/input.js';
import { translator } from '../../kit/language.js';

const t = translator('connect');

/** Between two pictures, so that the phone stays cool. */
const REST_MS = 60;

/**
 * @param {AbortSignal} signal turns the camera off for good
 * @param {object} listeners
 * @param {(text: string) => unknown} listeners.onText called for each picture with a code in it
 * @param {() => unknown} [listeners.onAllowed] called when the camera first comes on
 */
export function viewfinder(signal, { onText, onAllowed }) {
  const video = Object.assign(el('video', { playsinline: true, 'aria-label': t('viewfinder') }), {
    muted: true,
  });
  const note = el('p', { role: 'status' });
  const turnOn = button({ action: 'camera', label: t('useCamera'), icon: 'camera' }, start);
  const front = toggle({ action: 'front-camera', label: t('faceToFace'), icon: 'sync' }, start);
  const element = el(
    'div',
    { class: 'viewfinder', 'data-camera': 'off', hidden: !hasCamera() },
    video,
    note,
    turnOn,
    front.element,
  );
  /** Aborts when the stream in use is to stop. */
  let filming = new AbortController();
  let wasAllowed = false;

  /** Resolves once the camera is on, or has been refused. */
  async function start() {
    filming.abort();
    filming = new AbortController();
    const { signal: wanted } = filming;
    if (signal.aborted || !hasCamera()) return;
    const facingMode = front.isOn() ? 'user' : 'environment';
    try {
      const stream = await navigator.mediaDevices.getUserMedia({
        video: { facingMode, width: 1280, height: 720 },
      });
      const stop = () => {
        for (const track of stream.getTracks()) track.stop();
      };
      if (wanted.aborted) return stop();
      wanted.addEventListener('abort', stop);
      video.srcObject = stream;
      video.play().catch(() => {});
    } catch (error) {
      if (wanted.aborted) return;
      element.dataset.camera = 'off';
      const isRefused = error instanceof DOMException && error.name === 'NotAllowedError';
      return setText(note, t(isRefused ? 'cameraRefused' : 'noCamera'));
    }
    element.dataset.camera = facingMode;
    setText(note, '');
    if (!wasAllowed) onAllowed?.();
    wasAllowed = true;
    watch(wanted).catch((thrown) => {
      filming.abort();
      element.dataset.camera = 'off';
      report(thrown);
    });
  }

  /** @param {AbortSignal} wanted */
  async function watch(wanted) {
    while (!wanted.aborted) {
      const text = await readFrame(video);
      if (text && !wanted.aborted) onText(text);
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
  }

  signal.addEventListener('abort', () => filming.abort());
  const followPage = () => wasAllowed && (document.hidden ? filming.abort() : start());
  document.addEventListener('visibilitychange', followPage, { signal });
  return { element, start };
}
