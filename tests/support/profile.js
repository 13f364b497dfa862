import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const config = JSON.parse(readFileSync(new URL('../../src-tauri/tauri.conf.json', import.meta.url), 'utf8'));
const profiles = mkdtempSync(join(tmpdir(), 'ninelives-'));
process.on('exit', () => rmSync(profiles, { recursive: true, force: true, maxRetries: 5 }));

/** One player's empty data folder, removed when the tests end. */
export class Profile {
  root = mkdtempSync(join(profiles, 'player-'));
  saves = join(this.root, config.identifier, 'saves');
  devices = join(this.root, config.identifier, 'sync', 'devices.json');
  env = {
    XDG_DATA_HOME: this.root,
    XDG_CACHE_HOME: join(profiles, 'cache'),
  };

  /** Sync stays on loopback, except on a `machine` of `lan.js`, which has a network of its own. */
  constructor(machine) {
    this.machine = machine;
    if (!machine) this.env.NINELIVES_SYNC_ADDRESS = '127.0.0.1';
    mkdirSync(join(this.root, config.identifier));
  }

  path(file) {
    return join(this.saves, file);
  }

  /** The data in a document's newest copy, or `null`. */
  document(name) {
    const paths = ['a', 'b'].map((side) => this.path(`${name}.${side}.json`)).filter(existsSync);
    const copies = paths.map((path) => JSON.parse(readFileSync(path, 'utf8')));
    return copies.sort((a, b) => b.sequence - a.sequence)[0]?.data ?? null;
  }

  /** The saved moves that stand in the game on a table. */
  moves(game) {
    const round = this.document(`table-${game}`)?.round;
    return round?.moves.split(' ').slice(0, round.cursor) ?? [];
  }

  /** Every file's content, by name. */
  files() {
    return Object.fromEntries(
      readdirSync(this.saves).map((file) => [file, readFileSync(this.path(file), 'latin1')]),
    );
  }
}
