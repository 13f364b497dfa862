// Two machines on a network of their own, made of network namespaces. Importing this starts the test
// again inside the first, the phone, where browsers run. The real window, or another browser, runs on the
// second, the desk.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { networkInterfaces, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { firstLine, start, stop } from './processes.js';

const INSIDE = 'NINELIVES_TEST_IN_NAMESPACE';

if (!process.env[INSIDE]) {
  // `ip` is often off the path of all but root.
  const env = { ...process.env, [INSIDE]: '1', PATH: `${process.env.PATH}:/usr/sbin:/sbin` };
  const again = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const { status } = spawnSync('unshare', ['--user', '--map-root-user', '--net', '--mount', ...again], {
    env,
    stdio: 'inherit',
  });
  process.exit(status ?? 1);
}
assert.deepEqual(Object.keys(networkInterfaces()), [], 'not an empty namespace');

/** @param {string[]} enter what runs a command on that machine */
function run(enter, ...commands) {
  for (const command of commands) {
    const [program, ...args] = [...enter, ...command.split(' ')];
    execFileSync(program, args);
  }
}

run([], 'ip link set lo up');
// Xvfb here cannot tell which display numbers are taken outside, and would replace their sockets.
run([], 'mount -t tmpfs -o X-mount.mkdir=1777 displays /tmp/.X11-unix');

/** Runs on either machine. Passes each connection at `from` on to `to`. */
function relay({ createServer, connect }, from, to) {
  const server = createServer((caller) => {
    const callee = connect(to);
    for (const [one, other] of [
      [caller, callee],
      [callee, caller],
    ])
      one.on('error', () => other.destroy()).pipe(other);
  });
  return server.listen(from);
}

/** What a browser needs to run on the desk: a program that enters it, and the test's server on its loopback. */
function browserMachine(enter) {
  const [folder, relays] = [mkdtempSync(join(tmpdir(), 'ninelives-desk-')), []];
  return {
    wrap(program) {
      const path = join(folder, basename(program));
      writeFileSync(path, `#!/bin/sh\nexec ${enter.join(' ')} ${program} "$@"\n`, { mode: 0o755 });
      return path;
    },
    async forward(port) {
      const [socket, address] = [{ path: join(folder, port) }, { host: '127.0.0.1', port }];
      relay({ createServer, connect }, socket, address).unref();
      const ends = JSON.stringify([address, socket]);
      const source = `(${relay})(require('node:net'), ...${ends}).on('listening', console.log)`;
      const [program, ...args] = [...enter, process.execPath, '-e', source];
      relays.push(start(program, args, { stdio: ['ignore', 'pipe', 'inherit'] }));
      await firstLine(relays.at(-1).stdout);
    },
    close() {
      relays.forEach(stop);
      rmSync(folder, { recursive: true });
    },
  };
}

/** Joins the phone at 192.168.7.2 to a new desk at 192.168.7.1. `close` takes the desk away. */
export async function makeLan() {
  const holder = start('unshare', ['--net', 'sh', '-c', 'echo ready && exec sleep infinity'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  await firstLine(holder.stdout);
  const enter = ['nsenter', `--net=/proc/${holder.pid}/ns/net`];
  // The test drives the window over a second cable, whose addresses are none that sync uses.
  const cables = {
    wifi: ['192.168.7.2/24', '192.168.7.1/24'],
    control: ['198.51.100.2/24', '198.51.100.1/24'],
  };
  for (const [name, [phone, desk]] of Object.entries(cables)) {
    run([], `ip link add ${name} type veth peer name ${name} netns ${holder.pid}`);
    // A link-local address arrives a second or two late, and Chromium then aborts its requests.
    for (const side of [[], enter]) run(side, `ip link set ${name} addrgenmode none`);
    run([], `ip address add ${phone} dev ${name}`, `ip link set ${name} up`);
    run(enter, `ip address add ${desk} dev ${name}`, `ip link set ${name} up`);
  }
  run(enter, 'ip link set lo up');
  // A browser calls only from the address of the default route. Nothing is at its other end.
  for (const side of [[], enter]) run(side, 'ip route add default via 192.168.7.254');
  const machine = browserMachine(enter);
  const shape = (rule) => [[], enter].map((side) => run(side, `tc qdisc replace dev wifi root ${rule}`));
  return {
    desk: { address: '198.51.100.1', enter },
    machine,
    slowTo: (rate) => shape(`tbf rate ${rate} burst 16kb latency 200ms`),
    /** Every datagram is lost, and neither machine is told. */
    cut: () => shape('pfifo limit 0'),
    mend: () => shape('pfifo limit 1000'),
    moveDeskTo: (address) => run(enter, 'ip address flush dev wifi', `ip address add ${address}/24 dev wifi`),
    /** As when a laptop is also plugged in: its replies now prefer another address. */
    dockDesk: () =>
      run(
        enter,
        'ip address add 192.168.7.50/24 dev wifi',
        'ip route replace 192.168.7.0/24 dev wifi src 192.168.7.50',
      ),
    close() {
      run([], 'ip link delete wifi', 'ip link delete control');
      machine.close();
      stop(holder);
    },
  };
}
