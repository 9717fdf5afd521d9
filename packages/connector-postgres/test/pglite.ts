import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { afterAll, onTestFinished } from 'vitest';

/** PostgreSQL in this process, served on loopback until the file's tests end. */
export async function servePglite(sql: string) {
  const database = await PGlite.create();
  await database.exec(sql);
  // Otherwise the scans of the set-up reach the statistics a second later, in the middle of a test.
  await database.exec('SELECT pg_stat_force_next_flush()');
  const server = new PGLiteSocketServer({ db: database, host: '127.0.0.1', port: 0, maxConnections: 8 });
  await server.start();
  afterAll(async () => {
    await server.stop();
    await database.close();
  });
  const port = Number(server.getServerConn().split(':').at(-1));
  const urlAt = (at: number) => `postgres://postgres:hunter2-pw@127.0.0.1:${at}/postgres?sslmode=disable`;

  /** An address at which the connection drops as the client sends a message that holds this text. */
  async function cutAt(text: string): Promise<string> {
    const relay = createServer((client) => {
      const upstream = connect(port, '127.0.0.1');
      upstream.pipe(client.on('error', () => {}));
      client.on('data', (data) => (data.includes(text) ? client.destroy() : upstream.write(data)));
      client.on('close', () => upstream.end());
    });
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void relay.close());
    return urlAt((relay.address() as AddressInfo).port);
  }

  return { database, port, url: urlAt(port), cutAt };
}
