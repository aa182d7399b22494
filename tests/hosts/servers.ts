import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import type { Served } from '../support/browser.ts';
import { userEnvironment } from '../support/command.ts';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Runs a line of shell that listens on this port of loopback. Closing it ends all that it has started. */
export async function startServer(line: string, port: number, cwd: string, env = {}): Promise<Served> {
  const child = spawn('bash', ['-c', line], { cwd, env: { ...userEnvironment, ...env }, detached: true });
  let said = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (said += chunk));
  const exited = once(child, 'exit');
  while (!(await isListening(port))) {
    if (child.exitCode !== null) throw new Error(`${line}\nexited with ${child.exitCode}:\n${said}`);
    await setTimeout(100);
  }
  return {
    url: `http://127.0.0.1:${port}/`,
    async close() {
      process.kill(-child.pid!);
      await exited;
    },
  };
}

function isListening(port: number) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** The same server under another name, which to a browser is another site. */
export const onOtherSite = (url: string) => url.replace('127.0.0.1', 'localhost');
