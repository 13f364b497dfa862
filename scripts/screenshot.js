// Retakes every picture from the web app in Chromium: the READMEs', the guide's, the store's and the site's.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { launch } from '../tests/support/browser.js';
import {
  action,
  cellsIn,
  choose,
  closePanel,
  dig,
  followCatHints,
  fromMenu,
  goHome,
  openGame,
  openPanel,
  openWay,
  placeWalls,
  result,
  showCatHint,
  starred,
  startPreset,
  switchTo,
  waitForText,
} from '../tests/support/players.js';
import { sleep, until } from '../tests/support/wait.js';

const PHONE = { width: 360, height: 640, pixelRatio: 2 };
const GAMES = ['cat', 'snake', 'mines'];
const STORE = ['home', ...GAMES, 'levels', 'poster'];
const GUIDE = [...STORE, 'learn', 'together', 'sync'];
const LEVELS_WON = 5;

/** Runs in the page. The poster's QR code gets an installed app's link, and not one to this run's server. */
function dropWebAddress() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.request?.webAddress) message.request.webAddress = null;
    postMessage.call(this, message, ...rest);
  };
}

/** Learns each level from its hints, and then wins it without them. */
async function winLevels(app) {
  for (let level = 1; level <= LEVELS_WON; level++) {
    if (level > 1) await app.click(action('again'));
    await app.waitFor(`${action('hint')}:enabled`);
    const walls = await followCatHints(app);
    await result(app);
    await app.click(action('restart'));
    await app.waitForNo('.result');
    await placeWalls(app, walls);
    await result(app);
  }
}

async function visitCat(app, shoot) {
  await openGame(app, 'cat');
  await winLevels(app);
  await app.click(action('challenge'));
  await app.waitFor('img.poster[src]');
  await shoot('poster');
  await closePanel(app);
  await openWay(app, 'journey');
  await shoot('levels');
  await switchTo(app, 'together');
  await shoot('together');
  await closePanel(app);
  await startPreset(app, 'master');
  for (let move = 0; move < 2; move++) {
    await showCatHint(app);
    await placeWalls(app, await starred(app));
  }
  await showCatHint(app);
  await shoot('cat');
}

async function visitSnake(app, shoot) {
  await openGame(app, 'snake');
  await startPreset(app, 'garden-slow');
  await fromMenu(app, 'pilot');
  await choose(app, { rate: '10' });
  await waitForText(app, '[data-stat=length] b', /^[3-9]\d/);
  await choose(app, { rate: '1' });
  await shoot('snake');
}

async function visitMines(app, shoot) {
  await openGame(app, 'mines');
  await startPreset(app, 'tall');
  await dig(app, [6, 6]);
  await fromMenu(app, 'auto');
  await until('half of the field to be cleared', async () => (await cellsIn(app, 'covered')).length < 75);
  await app.press('a');
  await sleep(500);
  await app.click(action('hint'));
  await app.click(`.coach[data-kind=look] ${action('go-on')}`);
  await app.waitFor('.coach[data-kind=why]');
  await shoot('mines');
  await openWay(app, 'learn');
  await shoot('learn');
  await closePanel(app);
}

/** Plays a little of each game. Resolves to the app's name and motto, and to each screen's PNG by name. */
async function takeShots(app) {
  const [name, motto] = [await app.text('h1'), await app.text('header p')];
  const shots = {};
  async function shoot(screen) {
    await app.waitForNo('.toast');
    await sleep(900);
    shots[screen] = await app.screenshot();
  }
  for (const visit of [visitCat, visitSnake, visitMines]) {
    await visit(app, shoot);
    await goHome(app);
  }
  if (await app.count('.offer')) await app.click(action('decline'));
  await shoot('home');
  await openPanel(app, 'sync');
  await app.click(action('connect'));
  await app.waitFor('.own-code .qr');
  await shoot('sync');
  return { name, motto, shots };
}

const dataUrl = (png) => `data:image/png;base64,${png.toString('base64')}`;
const images = (shots, names) => names.map((name) => `<img src="${dataUrl(shots[name])}">`).join('');

const strip = ({ shots }) => `
  <style>
    body { display: flex; gap: 12px; margin: 12px; background: #e3d5bd }
    img { width: 360px; border-radius: 18px }
  </style>
  ${images(shots, ['home', ...GAMES])}`;

const banner = ({ name, motto, shots }) => `
  <style>
    body { display: flex; align-items: center; height: 100vh; margin: 0; overflow: hidden;
      background: #fde3c2; color: #3b2f2a; font: 2.1vw/1.4 system-ui; text-align: center }
    header { width: 27vw; padding: 0 2vw 0 3vw; word-break: keep-all; text-wrap: balance }
    header img { width: 13vw }
    h1 { margin: 1vw 0; font-size: 4.4vw; white-space: nowrap }
    p { margin: 0 }
    body > img { width: 20vw; margin-right: 1vw; border: 0.35vw solid; border-radius: 1.8vw; translate: 0 2vw }
    body > img:nth-of-type(2) { translate: 0 -2vw }
  </style>
  <header>
    <img src="${dataUrl(readFileSync('src-tauri/crates/web/root/icons/512.png'))}">
    <h1>${name}</h1>
    <p>${motto}</p>
  </header>
  ${images(shots, GAMES)}`;

async function compose(page, html, width, height) {
  await page.setViewportSize({ width, height });
  await page.setContent(`<!doctype html><meta name="viewport" content="width=device-width">${html}`);
  return page.screenshot({ scale: 'css' });
}

/** Runs in the page. A picture's palette of up to 256 colours, and its rows as a PNG holds them. */
async function toPalette(url) {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const { width, height } = image;
  const pen = new OffscreenCanvas(width, height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const pixels = new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer);
  const colours = new Map();
  for (const pixel of pixels) {
    const rgb = [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
    if (!colours.has(pixel)) colours.set(pixel, { rgb, count: 0, error: 1e6, index: 0 });
    colours.get(pixel).count++;
  }
  // Each new entry is the colour that is served worst so far, so flat areas keep their own.
  const [all, palette] = [[...colours.values()], []];
  for (let index = 0; index < 256; index++) {
    const { rgb } = all.reduce((a, b) => (b.count * b.error > a.count * a.error ? b : a));
    palette.push(...rgb);
    for (const colour of all) {
      const error = colour.rgb.reduce((sum, value, at) => sum + (value - rgb[at]) ** 2, 0);
      if (error < colour.error) Object.assign(colour, { error, index });
    }
  }
  let rows = '';
  pixels.forEach((pixel, at) => {
    rows += `${at % width ? '' : '\0'}${String.fromCharCode(colours.get(pixel).index)}`;
  });
  return { palette, rows: btoa(rows) };
}

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(data), Buffer.alloc(4)]);
  // A gzip file ends in the same CRC-32, which Node 18 offers in no other way.
  const zipped = gzipSync(bytes.subarray(4, -4));
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(zipped.readUInt32LE(zipped.length - 8), bytes.length - 4);
  return bytes;
}

/** The same PNG in 256 colours, which takes less than half the bytes. */
async function shrink(page, png) {
  const { palette, rows } = await page.evaluate(toPalette, dataUrl(png));
  const [signature, size] = [png.subarray(0, 8), png.subarray(16, 24)];
  return Buffer.concat([
    signature,
    chunk('IHDR', [...size, 8, 3, 0, 0, 0]),
    chunk('PLTE', palette),
    chunk('IDAT', deflateSync(Buffer.from(rows, 'base64'), { level: 9 })),
    chunk('IEND', []),
  ]);
}

function save(path, png) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, png);
  console.log(`${path}: ${Math.round(png.length / 1000)} kB`);
}

for (const [locale, readme] of [
  ['en-US', 'docs/screenshot.png'],
  ['zh-CN', 'docs/screenshot.zh.png'],
]) {
  const app = await launch({ ...PHONE, locale, prepare: (it) => it.addInitScript(dropWebAddress) });
  try {
    const taken = await takeShots(app);
    const { shots } = taken;
    const page = await app.context.newPage();
    const saveSmall = async (path, png) => save(path, await shrink(page, png));

    // Google Play takes only full colour.
    const store = `fastlane/metadata/android/${locale}/images`;
    for (const [index, name] of STORE.entries())
      save(`${store}/phoneScreenshots/${index + 1}.png`, shots[name]);
    save(`${store}/featureGraphic.png`, await compose(page, banner(taken), 1024, 500));
    await saveSmall(readme, await compose(page, strip(taken), 1500, 664));
    if (locale !== 'en-US') continue;

    const site = 'src-tauri/crates/web/root/pictures';
    for (const name of GUIDE) await saveSmall(`docs/guide/pictures/${name}.png`, shots[name]);
    for (const name of ['home', ...GAMES]) await saveSmall(`${site}/${name}.png`, shots[name]);
    await saveSmall(`${site}/preview.png`, await compose(page, banner(taken), 1200, 630));
  } finally {
    await app.quit();
  }
}
