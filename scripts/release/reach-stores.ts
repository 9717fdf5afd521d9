// Run in a project that has metaferry and view.sql. Shows that each store's SDK loads, and gets as far as a request.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

const paths: string[] = [];
await using server = createServer((request, response) => {
  paths.push(request.url!);
  response.writeHead(403, { connection: 'close' }).end();
}).listen(0, '127.0.0.1');
await once(server, 'listening');

const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const env = {
  PATH: process.env.PATH,
  AWS_ENDPOINT_URL: origin,
  AWS_REGION: 'eu-west-1',
  AWS_ACCESS_KEY_ID: 'unused',
  AWS_SECRET_ACCESS_KEY: 'unused',
  AWS_EC2_METADATA_DISABLED: 'true',
};
for (const [out, folder] of [
  ['s3://bucket/kada', '/bucket/kada/'],
  [`${origin}/account/container/kada?sig=unused`, '/account/container/kada/'],
] as const) {
  const command = spawn('node_modules/.bin/metaferry', ['convert', 'view.sql', '--out', out], {
    env,
    stdio: 'inherit',
  });
  await once(command, 'exit');
  assert.ok(
    paths.some((path) => decodeURIComponent(path).startsWith(folder)),
    `no request for ${folder}`,
  );
}
