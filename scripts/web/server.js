import { once } from 'node:events';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** A static host on loopback. Assigning to the result's `site` publishes another. */
export async function serve(site, { port = 0, base = '/' } = {}) {
  const server = createServer(({ url }, response) => {
    const [address] = url.split('?');
    const path = address.startsWith(base) ? address.slice(base.length) || 'index.html' : '';
    const content = host.site.get(path);
    if (!content) return response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream' });
    response.end(content);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const host = {
    site,
    url: `http://localhost:${server.address().port}${base}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
