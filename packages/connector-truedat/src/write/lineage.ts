import { HIDDEN_HEADER, OUTSIDE_HEADER } from '../format/layouts.ts';
import { type Label, STAND_IN } from '../format/schema.ts';
import { oneLine } from '../format/text.ts';
import type { TextCell } from './cells.ts';
import { bareEntry } from './entries.ts';
import type { Load, NodeDetails } from './load.ts';

// The nodes are the ends of the lineage, the entries that came with a node, and the Groups around them.
const FIND_NODES = `
  CREATE VIEW placed AS SELECT id, label, CASE WHEN node_group IS NULL THEN parent
    ELSE (SELECT id FROM entries AS other WHERE other.id = entries.node_group) END AS container FROM entries;
  CREATE TABLE nodes (id TEXT UNIQUE, label TEXT, container TEXT, stand_in TEXT);
  WITH RECURSIVE wanted (id) AS (
    SELECT id FROM entries WHERE label IS NOT NULL UNION SELECT start FROM depends UNION SELECT end FROM depends
    UNION SELECT container FROM wanted JOIN placed USING (id) WHERE container IS NOT NULL)
  INSERT INTO nodes SELECT id, coalesce(label, 'Resource'), container, NULL FROM wanted JOIN placed USING (id) ORDER BY id;
  UPDATE nodes SET label = 'Group' WHERE id IN (SELECT container FROM nodes);
  CREATE TABLE lacking AS SELECT id, label FROM nodes WHERE CASE label
    WHEN 'Group' THEN id IN (SELECT start FROM depends UNION SELECT end FROM depends) ELSE container IS NULL END`;

/**
 * The lineage unit of a load. Truedat links only Resources, each in one Group, so a node is a Group if it holds other
 * nodes. Lineage of a Group runs through a stand-in Resource, and a Resource with no parent gets a stand-in Group.
 */
export class LineageUnit {
  readonly nodeHeaders = new Set<string>();
  readonly relHeaders = new Set<string>();
  readonly #load: Load;
  readonly #insert;

  constructor(load: Load) {
    this.#load = load;
    load.database.exec('CREATE TABLE depends (start TEXT, end TEXT, cells TEXT, UNIQUE (start, end))');
    this.#insert = load.database.prepare('INSERT OR IGNORE INTO depends VALUES (?, ?, ?)');
  }

  /** False if the pair is linked already; the server keeps one rel for each pair. */
  add(start: string, end: string, cells: TextCell[]): boolean {
    if (this.#insert.run(start, end, JSON.stringify(cells)).changes === 0) return false;
    for (const [header] of cells) this.relHeaders.add(header);
    return true;
  }

  /** Decides on the nodes. Call it once, after the last `add`. */
  settle(): void {
    const { database } = this.#load;
    database.exec(FIND_NODES);
    const addNode = database.prepare('INSERT OR IGNORE INTO nodes VALUES (?, ?, ?, NULL)');
    const setStandIn = database.prepare('UPDATE nodes SET stand_in = ? WHERE id = ?');
    const setContainer = database.prepare('UPDATE nodes SET container = ? WHERE id = ?');
    const lacking = database.prepare('SELECT id, lacking.label, "group", name FROM lacking JOIN entries USING (id)');
    for (const row of lacking.iterate()) {
      const { id, label, group, name } = row as { id: string; label: Label; group: string | null; name: string };
      if (label === 'Group') {
        const standIn = this.#standIn(`${id}/*`, name);
        addNode.run(standIn, 'Resource', id);
        setStandIn.run(standIn, id);
      } else {
        const groupName = group ?? '(outside)';
        const standIn = this.#standIn(`*/${groupName}`, groupName);
        addNode.run(standIn, 'Group', null);
        setContainer.run(standIn, id);
      }
    }
    for (const cells of this.nodes()) for (const [header] of cells) this.nodeHeaders.add(header);
  }

  *nodes(): Generator<TextCell[]> {
    const sql = 'SELECT id, nodes.label, name, type, details FROM nodes JOIN entries USING (id) ORDER BY nodes.rowid';
    for (const { id, label, name, type, details } of this.#load.database.prepare(sql).iterate()) {
      const { system, node, outside } = JSON.parse((details as string | null) ?? '{}') as NodeDetails;
      yield [
        ['external_id:ID', id as string],
        ['name', oneLine(node?.name ?? (name as string))],
        [':LABEL', label as string],
        ['type', oneLine(node?.type ?? (type as string))],
        [HIDDEN_HEADER, 'false'],
        ...(system ? [['instance', system] satisfies TextCell] : []),
        ...(outside ? [[OUTSIDE_HEADER, JSON.stringify({ ...outside, external: undefined })] satisfies TextCell] : []),
        ...(node?.cells ?? []),
      ];
    }
  }

  *rels(): Generator<TextCell[]> {
    const rows = this.#load.database.prepare(`
      SELECT container AS start, id AS end, 'CONTAINS' AS type, '[]' AS cells FROM nodes WHERE container IS NOT NULL
      UNION ALL
      SELECT coalesce(upstream.stand_in, start), coalesce(downstream.stand_in, end), 'DEPENDS', cells FROM depends
      CROSS JOIN nodes AS upstream ON upstream.id = start CROSS JOIN nodes AS downstream ON downstream.id = end`);
    for (const { start, end, type, cells } of rows.iterate()) {
      yield [
        [':START_ID', start as string],
        [':END_ID', end as string],
        [':TYPE', type as string],
        ...(JSON.parse(cells as string) as TextCell[]),
      ];
    }
  }

  #standIn(id: string, name: string): string {
    const key = `*${id}`;
    return (this.#load.find(key) ?? this.#load.add(key, bareEntry(id, name, STAND_IN))).id;
  }
}
