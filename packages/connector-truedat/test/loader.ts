// The rules of Truedat's loader, written apart from the connector's own so that each checks the other.
import assert from 'node:assert/strict';

export type Row = Record<string, string>;

/** Each physical line is parsed alone. Empty cells are absent. */
export function parseLines(text: string, separator: ';' | ','): Row[] {
  const cell = new RegExp(`(?:"((?:[^"\r\0]|"")*)"|([^"\r\0${separator}]*))${separator}`, 'gy');
  const [header = [], ...rows] = text
    .split('\n')
    .slice(0, -1)
    .map((line) => {
      const cells = [...`${line}${separator}`.matchAll(cell)];
      assert.equal(cells.map(([whole]) => whole).join(''), line + separator, 'a line that cannot be parsed');
      return cells.map(([, quoted, plain]) => plain ?? quoted!.replaceAll('""', '"'));
    });
  return rows.map((row) =>
    Object.fromEntries(header.flatMap((name, index) => (row[index] ? [[name, row[index]]] : []))),
  );
}

/** One transaction, which replaces the groups that it names. */
export function loadStructures(catalog: Map<string, Row>, structures: Row[], relations: Row[], types: string[]): void {
  const children = new Map(structures.map((row) => [row.external_id, [] as string[]]));
  assert.equal(children.size, structures.length, 'a repeated id');
  for (const row of structures) {
    for (const column of ['group', 'name', 'external_id', 'type']) assert.ok(row[column]?.trim(), `no ${column}`);
    for (const column of ['group', 'name', 'type', 'class']) {
      assert.ok(Array.from(row[column] ?? '').length <= 255, `a long ${column}`);
    }
    const keys = Object.keys(row);
    assert.ok(!keys.some((key) => keys.some((other) => other.startsWith(`${key}.`))), 'metadata that cannot nest');
  }
  for (const { parent_external_id: parent, child_external_id: child, relation_type_name: type } of relations) {
    assert.ok(children.has(parent) && children.has(child), 'an end that is not in the upload');
    assert.ok(!type || types.includes(type), 'an unregistered relation type');
    children.get(parent)!.push(child!);
  }
  const descend = (id: string, above: string[]) => {
    assert.ok(!above.includes(id), 'a cycle');
    for (const child of children.get(id)!) descend(child, [...above, id]);
  };
  for (const { external_id } of structures) descend(external_id!, []);

  const groups = new Set(structures.map(({ group }) => group));
  for (const [id, { group }] of catalog) if (groups.has(group)) catalog.delete(id);
  for (const row of structures) catalog.set(row.external_id!, row);
}

export function checkLineage(nodes: Row[], rels: Row[]): void {
  const labels = new Map(nodes.map((node) => [node['external_id:ID'], node[':LABEL']]));
  assert.equal(labels.size, nodes.length, 'a repeated node');
  const contained = rels.flatMap((rel) => (rel[':TYPE'] === 'CONTAINS' ? [rel[':END_ID']] : []));
  assert.equal(new Set(contained).size, contained.length, 'a node in two Groups');
  for (const [id, label] of labels) assert.ok(label === 'Group' || contained.includes(id), 'a Resource in no Group');
  for (const rel of rels) {
    const shape = `${labels.get(rel[':START_ID'])} ${rel[':TYPE']} ${labels.get(rel[':END_ID'])}`;
    assert.match(shape, /^(?:Group CONTAINS (?:Group|Resource)|Resource DEPENDS Resource)$/);
  }
}
