// A stand-in for the camera, which films whatever picture a test holds before it.

import { until } from './wait.js';

/** For `prepare`. `window.camera.streams` lists every stream that the page was given. */
export async function withCamera(context) {
  // The permission is real, since it decides whether a browser shows its address.
  await context.grantPermissions(['camera', 'clipboard-read', 'clipboard-write', 'local-network-access']);
  await context.addInitScript(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
    const pen = canvas.getContext('2d');
    const camera = { picture: null, streams: [] };
    function film() {
      pen.reset();
      pen.fillStyle = '#554';
      pen.fillRect(0, 0, 1280, 720);
      if (!camera.picture) return;
      const { width, height } = camera.picture;
      const scale = Math.min(520 / width, 660 / height);
      pen.translate(640, 360);
      pen.rotate(0.12);
      pen.scale(scale, scale);
      pen.drawImage(camera.picture, -width / 2, -height / 2);
    }
    camera.show = (picture) => {
      camera.picture = picture;
      film();
    };
    window.camera = camera;
    navigator.mediaDevices.getUserMedia = async () => {
      const stream = canvas.captureStream();
      const [track] = stream.getTracks();
      const timer = setInterval(() => (track.readyState === 'live' ? film() : clearInterval(timer)), 200);
      film();
      camera.streams.push(stream);
      return stream;
    };
  });
}

/** Holds a PNG before the camera, or with `null` takes it away. */
export const holdUp = (phone, png) =>
  phone.evaluate(async (base64) => {
    const bytes = base64 && Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
    window.camera.show(bytes && (await createImageBitmap(new Blob([bytes]))));
  }, png?.toString('base64') ?? null);

/** A photograph of the code on a Chromium's Connect screen. */
export async function pictureOfCode(phone) {
  await until('the panel to stand still', () => phone.evaluate(() => document.getAnimations().length === 0));
  return phone.page.locator('.own-code .qr').screenshot();
}

export const isFilming = (phone) =>
  phone.evaluate(() => window.camera.streams.some((stream) => stream.getTracks()[0].readyState === 'live'));
