// Two machines on a network of their own, made of network namespaces. Importing this starts the test
// again inside the first, the phone, where browsers run. The real window runs on the second, the desk.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { networkInterfaces } from 'node:os';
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
    run([], `ip address add ${phone} dev ${name}`, `ip link set ${name} up`);
    run(enter, `ip address add ${desk} dev ${name}`, `ip link set ${name} up`);
  }
  run(enter, 'ip link set lo up');
  // A browser calls only from the address of the default route. Nothing is at its other end.
  run([], 'ip route add default via 192.168.7.254');
  const shape = (rule) => [[], enter].map((side) => run(side, `tc qdisc replace dev wifi root ${rule}`));
  return {
    desk: { address: '198.51.100.1', enter },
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
      stop(holder);
    },
  };
}
