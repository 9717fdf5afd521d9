import { fork } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import type { Project } from './project.ts';

export interface LocalRegistry extends Disposable {
  url: string;
  /** An .npmrc that sends the @metaferry scope here. Other packages come from the usual registry. */
  npmrc: string;
}

async function freePort(): Promise<number> {
  await using server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}

/** Starts the Verdaccio that is installed in `tools` on loopback, empty and with no upstream. */
export async function startRegistry(tools: Project): Promise<LocalRegistry> {
  const address = `127.0.0.1:${await freePort()}`;
  const config = {
    storage: './storage',
    listen: address,
    web: { enable: false },
    packages: { '@metaferry/*': { access: '$all', publish: '$all' } },
    log: { type: 'stdout', level: 'error' },
  };
  tools.write({ 'verdaccio.yaml': JSON.stringify(config) });
  const server = fork('node_modules/verdaccio/bin/verdaccio', ['--config', 'verdaccio.yaml'], { cwd: tools.path });
  await new Promise((resolve, reject) => {
    server.once('message', resolve).once('exit', (code) => reject(new Error(`Verdaccio exited with ${code}`)));
  });
  const url = `http://${address}/`;
  return {
    url,
    // The clients insist on a token, though this registry asks for none.
    npmrc: `@metaferry:registry=${url}\n//${address}/:_authToken=unused\n`,
    [Symbol.dispose]: () => server[Symbol.dispose](),
  };
}
