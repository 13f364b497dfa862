// The web app in a Chromium window on the private display, where a `Screen` can see it.

import { execFileSync } from 'node:child_process';
import { chromium } from 'playwright-core';
import { serve } from '../../scripts/web/server.js';
import { assemble } from '../../scripts/web/site.js';
import { display } from './display.js';
import { Page } from './page.js';

/** Its page is the size of the app's window, and its thread runs `slowdown` times slower. */
export async function launchBrowserWindow(slowdown) {
  const server = await serve(assemble(), { base: '/' });
  const browser = await chromium.launch({
    executablePath: process.env.NINELIVES_CHROMIUM ?? String(execFileSync('which', ['chromium'])).trim(),
    headless: false,
    env: await display(),
    args: ['--disable-gpu', '--disable-quic', '--ozone-platform=x11', '--window-position=300,150'],
  });
  const tab = await browser.newPage({ viewport: { width: 1000, height: 720 }, locale: 'en-US' });
  await tab.goto(server.url);
  const page = Object.assign(new Page(), {
    evaluate: (fn, ...args) => tab.evaluate(`(${fn})(...${JSON.stringify(args)})`),
    clickAt: ({ x, y }) => tab.mouse.click(x, y),
    async press(...keys) {
      for (const key of keys) await tab.keyboard.press(key);
    },
    quit() {
      server.stop();
      return browser.close();
    },
  });
  await page.waitFor('main[data-screen]:not([data-early])');
  const devtools = await tab.context().newCDPSession(tab);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  return page;
}
