// Finds a QR code in a camera's frame or a picture file. No picture is kept.

import { readQr } from '../engine/host.js';
import { el } from '../kit/dom.js';

/** Enough for a code at arm's length, and quick to read. */
const FRAME_SIDE = 640;
const FILE_SIDE = 1280;

/** @type {CanvasRenderingContext2D | undefined} */
let pen;

/**
 * Draws the picture in the middle of a square, and reads that.
 * @param {CanvasImageSource} picture
 * @param {{ width: number, height: number, span: number, maxSide: number }} size `span` is how many of its pixels the square's side covers
 */
function read(picture, { width, height, span, maxSide }) {
  pen ??= /** @type {CanvasRenderingContext2D} */ (
    el('canvas').getContext('2d', { willReadFrequently: true })
  );
  const side = Math.min(span, maxSide);
  const [wide, high] = [(width * side) / span, (height * side) / span];
  Object.assign(pen.canvas, { width: side, height: side });
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, side, side);
  pen.drawImage(picture, (side - wide) / 2, (side - high) / 2, wide, high);
  const { data } = pen.getImageData(0, 0, side, side);
  pen.canvas.width = 0;
  const grey = new Uint8Array(side * side);
  // Green carries most of the brightness.
  for (let at = 0; at < grey.length; at++) grey[at] = data[4 * at + 1];
  return readQr(grey);
}

/** @param {HTMLVideoElement} video */
export function readFrame(video) {
  const { videoWidth: width, videoHeight: height } = video;
  return width > 0
    ? read(video, { width, height, span: Math.min(width, height), maxSide: FRAME_SIDE })
    : null;
}

/** @param {Blob} file */
export async function readPictureFile(file) {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return null;
  const { width, height } = picture;
  return read(picture, { width, height, span: Math.max(width, height), maxSide: FILE_SIDE });
}
