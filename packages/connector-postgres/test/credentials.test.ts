import { readAll } from '@metaferry/core';
import { expect, test } from 'vitest';
import { postgresSource } from '../src/index.ts';
import { servePglite } from './pglite.ts';

const { url } = await servePglite(`
  CREATE TABLE users (host text, password text);
  CREATE VIEW linked AS SELECT 'host=db user=etl password=hunter2' || host AS a FROM users;
  CREATE FOREIGN DATA WRAPPER elsewhere;
  CREATE SERVER far FOREIGN DATA WRAPPER elsewhere;
  CREATE FOREIGN TABLE feed (a text) SERVER far OPTIONS (program 'curl https://etl:hunter2@example.com/a');
  CREATE FUNCTION link() RETURNS text LANGUAGE sql AS $$ SELECT 'password=''hunter2 x'' dbname=shop' $$;
  CREATE FUNCTION reset(p text) RETURNS text LANGUAGE sql AS $$
    UPDATE users SET host=p, password=p; UPDATE users SET password=p, host=p; SELECT format('host=%s password=%s', p, p) $$;`);

test('passwords in connection strings and URLs are masked, and other SQL about passwords is kept', async () => {
  const { records, report } = await readAll({ sources: [{ use: postgresSource, with: { url } }] });
  const text = JSON.stringify([records, report]);
  expect(text).not.toContain('hunter2');
  for (const kept of [
    "'host=db user=etl password=***'",
    "'curl https://etl:***@example.com/a'",
    "'password=*** dbname=shop'",
    "SET host=p, password=p; UPDATE users SET password=p, host=p; SELECT format('host=%s password=%s', p, p)",
  ]) {
    expect(text).toContain(kept);
  }
  expect(report.warnings).toMatchObject([{ code: 'credential-in-sql', count: 3 }]);
});
