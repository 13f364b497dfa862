// The web app in Firefox, and in WebKitGTK's own browser, the nearest thing here to Safari.

import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '../../scripts/web/server.js';
import { assemble } from '../../scripts/web/site.js';
import { display } from './display.js';
import { DrivenPage } from './driven-page.js';
import { Marionette } from './marionette.js';
import { agreeToHelp } from './players.js';
import { start, stop } from './processes.js';
import { Profile } from './profile.js';
import { until } from './wait.js';
import { WebDriver } from './webdriver.js';

/** Any free port for Marionette, and no call home. */
const FIREFOX_PREFERENCES = {
  'marionette.port': 0,
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': 9,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': 9,
  'network.dns.disablePrefetch': true,
};

class OtherBrowser extends DrivenPage {
  async visit(url) {
    await this.driver.send('POST', '/url', { url });
    if (url === 'about:blank') return;
    await this.waitFor('main[data-screen]:not([data-early])');
    await this.evaluate(agreeToHelp);
  }
}

/** Its `reopen` quits the browser, and starts it again on the same profile. */
export async function launchFirefox(test) {
  const [server, { root }] = [await serve(assemble()), new Profile()];
  const lines = Object.entries(FIREFOX_PREFERENCES).map(
    (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`,
  );
  writeFileSync(join(root, 'user.js'), lines.join('\n'));
  const program = String(execFileSync('sh', ['-c', 'command -v firefox-esr || command -v firefox'])).trim();
  const app = new OtherBrowser();
  let firefox;
  async function open() {
    const portFile = join(root, 'MarionetteActivePort');
    rmSync(portFile, { force: true });
    firefox = start(program, ['--headless', '--marionette', '--no-remote', '--profile', root], {
      env: { ...process.env, HOME: root },
    });
    const port = await until('Firefox', () => existsSync(portFile) && Number(readFileSync(portFile)), 60_000);
    app.driver = new Marionette();
    await app.driver.open(port);
    await app.visit(server.url);
  }
  app.reopen = async () => {
    await app.driver.send('POST', '/quit', {});
    await until('Firefox to end', () => firefox.exitCode !== null, 60_000);
    await open();
  };
  test.after(() => {
    stop(firefox);
    server.stop();
  });
  await open();
  return app;
}

/** Under a driver it keeps a site's data only while it runs, so its `reopen` just leaves the page and returns. */
export async function launchWebKit(test) {
  const [server, app] = [await serve(assemble()), new OtherBrowser(new WebDriver())];
  test.after(() => {
    app.driver.stop();
    server.stop();
  });
  await app.driver.open(undefined, undefined, { ...(await display()), ...new Profile().env });
  await app.visit(server.url);
  app.reopen = async () => {
    await app.visit('about:blank');
    await app.visit(server.url);
  };
  return app;
}
