import { assemble, readApp } from '../../scripts/web/site.js';

/** The web app, with its modules also served one by one under `source/`, for a test to import. */
export function siteWithSources() {
  const app = readApp();
  return new Map([...assemble(app), ...[...app].map(([path, content]) => [`source/${path}`, content])]);
}
