import { execFileSync } from 'node:child_process';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ContractWriter, headersOf, LAYOUT_NAMES, type LayoutName, type OutputFile } from '../src/index.ts';

function writerToMemory() {
  const chunks = new Map<LayoutName, Uint8Array[]>();
  const rows: Partial<Record<LayoutName, number>> = {};
  const writer = new ContractWriter((layout) => ({
    async write(data, count = 0) {
      chunks.getOrInsert(layout, []).push(Buffer.from(data));
      rows[layout] = (rows[layout] ?? 0) + count;
    },
  }));
  const files = () =>
    Object.fromEntries(chunks.entries().map(([layout, list]) => [layout, Buffer.concat(list).toString()]));
  return { writer, files, rows };
}

/** The threads that start during this test, each with a promise of its end. */
function watchThreads(): Promise<unknown>[] {
  const exits: Promise<unknown>[] = [];
  const listener = (worker: NodeJS.EventEmitter) =>
    void exits.push(new Promise((resolve) => worker.once('exit', resolve)));
  process.on('worker', listener);
  onTestFinished(() => void process.off('worker', listener));
  return exits;
}

const GRANTS_HEADER = '"OBJECT_TYPE"|"OBJECT_ID"|"USER"|"ROLE"\n';

describe('the layouts', () => {
  it('have the widths that the contract gives', () => {
    expect(LAYOUT_NAMES.map((layout) => headersOf(layout).length)).toEqual([7, 10, 21, 4, 5, 11, 6, 11, 5, 5, 6, 8]);
  });
});

describe('the contract writer', () => {
  it('quotes every field, doubles quotes, keeps whitespace, and makes files only for layouts with rows', async () => {
    const threads = watchThreads();
    const { writer, files, rows } = writerToMemory();
    writer.add('grants', { ROLE: ' a|"b"\r\n\t=顧客 ', OBJECT_ID: '' });
    await writer.end();
    expect(files()).toEqual({ grants: `${GRANTS_HEADER}""|""|""|" a|""b""\r\n\t=顧客 "\n` });
    expect(rows).toEqual({ grants: 1 });
    expect(threads).toEqual([]);
  });

  it.each<[LayoutName, object, string]>([
    ['columns', { NULLABLE: 'yes' }, 'NULLABLE: expected Y or N'],
    ['columns', { POSITION: '1' }, 'POSITION'],
    ['queries', { ROW_COUNT: '1.5' }, 'ROW_COUNT: expected an integer'],
    ['metrics', { VALUE: 'NaN' }, 'VALUE: expected a number'],
    ['events', { EXECUTION_TIME: '2023-02-29 00:00:00' }, 'EXECUTION_TIME: expected a time'],
    ['properties', { TYPE: 'DATE' }, 'TYPE: expected BOOLEAN'],
  ])('refuses a row of %s with %j', (layout, row, message) => {
    expect(() => writerToMemory().writer.add(layout, row)).toThrow(message);
  });
});

describe('with large output', () => {
  const role = (index: number) => `${index} "🧾"\0|${'x'.repeat(index % 400)}`;
  async function addMany(writer: ContractWriter): Promise<void> {
    for (let index = 0; index < 40_000; index++) {
      writer.add('grants', { USER: 'ana', ROLE: role(index) });
      if (index % 500 === 0) await writer.flush();
    }
  }

  it('uses a second thread, writes the same bytes in order, and ends the thread', async () => {
    const threads = watchThreads();
    const { writer, files, rows } = writerToMemory();
    {
      await using _ = writer;
      await addMany(writer);
      await writer.end();
    }
    const lines = Array.from({ length: 40_000 }, (_, index) => `""|""|"ana"|"${role(index).replaceAll('"', '""')}"\n`);
    expect(files().grants === GRANTS_HEADER + lines.join('')).toBe(true);
    expect(rows).toEqual({ grants: 40_000 });
    expect(await Promise.all(threads)).toHaveLength(1);
  });

  it('passes on a failure to write, and ends the thread', async () => {
    const threads = watchThreads();
    let room = 5_000_000;
    const file: OutputFile = {
      async write(data) {
        if ((room -= data.length) < 0) throw new Error('the disk is full');
      },
    };
    const writing = async () => {
      await using writer = new ContractWriter(() => file);
      await addMany(writer);
      await writer.end();
    };
    await expect(writing()).rejects.toThrow('the disk is full');
    expect(await Promise.all(threads)).toHaveLength(1);
  });

  it('makes the caller wait for a slow file', async () => {
    const gate = Promise.withResolvers<void>();
    await using writer = new ContractWriter(() => ({ write: () => gate.promise }));
    writer.add('grants', { ROLE: 'x'.repeat(6_000_000) });
    const order: string[] = [];
    const flushed = writer.flush().then(() => order.push('flushed'));
    await new Promise((resolve) => setTimeout(resolve, 100));
    order.push('opened');
    gate.resolve();
    await flushed;
    expect(order).toEqual(['opened', 'flushed']);
  });

  it('finishes, and then lets the process end, even if it is never disposed of', () => {
    const program = `
      import { ContractWriter } from ${JSON.stringify(new URL('../src/contract/writer.ts', import.meta.url))};
      const writer = new ContractWriter(() => ({ write: async (data) => console.log(data.length) }));
      writer.add('grants', { ROLE: 'x'.repeat(5_000_000) });
      await writer.end();`;
    const output = execFileSync(process.execPath, ['--input-type=module', '--eval', program], { timeout: 50_000 });
    expect(Number(output)).toBe(GRANTS_HEADER.length + '""|""|""|""\n'.length + 5_000_000);
  });
});
