// Serves target/web until interrupted.

import { readFolder } from './folders.js';
import { serve } from './server.js';
import { SITE_FOLDER } from './site.js';

// Fixed, because a browser keeps saves by port.
const port = process.env.PORT ?? 9009;
try {
  const { url } = await serve(readFolder(SITE_FOLDER), { port: Number(port) });
  console.log(`Nine Lives is at ${url} (Ctrl+C stops the server)`);
} catch (error) {
  console.error(`dev: cannot serve on port ${port}; set PORT to another. ${error.message}`);
  process.exitCode = 1;
}
