// One estate as three tools describe it: model N reads model N-1 and an earlier one, and each has twenty columns.
const COLUMNS = Array.from({ length: 20 }, (_, index) => `column_${index}`);
const parentsOf = (index: number) => (index === 0 ? [] : [index - 1, index >> 1]);

function selectOf(index: number): string {
  const [left, right] = parentsOf(index).map((parent) => `db.models.model_${parent}`);
  if (!left) return `SELECT ${COLUMNS.map((column) => `0 AS ${column}`).join(', ')}`;
  const list = COLUMNS.map((column, at) =>
    at % 4 ? `l.${column}` : `coalesce(l.${column}, r.${column}) AS ${column}`,
  );
  return `SELECT ${list.join(', ')} FROM ${left} l JOIN ${right} r ON l.column_1 = r.column_1`;
}

export const viewDefinition = (index: number): string =>
  `CREATE VIEW db.models.model_${index} AS ${selectOf(index)};\n`;

export function dbtManifest(count: number): string {
  const nodes = Array.from({ length: count }, (_, index) => ({
    unique_id: `model.bench.model_${index}`,
    resource_type: 'model',
    package_name: 'bench',
    database: 'db',
    schema: 'models',
    name: `model_${index}`,
    alias: `model_${index}`,
    config: { materialized: 'view' },
    columns: Object.fromEntries(COLUMNS.map((name) => [name, { name, description: `The ${name} of a model` }])),
    compiled_code: selectOf(index),
    depends_on: { nodes: parentsOf(index).map((parent) => `model.bench.model_${parent}`) },
  }));
  const metadata = {
    dbt_schema_version: 'https://schemas.getdbt.com/dbt/manifest/v12.json',
    dbt_version: '1.9.0',
    adapter_type: 'postgres',
  };
  return JSON.stringify({
    metadata,
    nodes: Object.fromEntries(nodes.map((node) => [node.unique_id, node])),
    sources: {},
  });
}

/** A start and a completion for each of `runs` runs, which go round `count` models. */
export function* openLineageEvents(runs: number, count: number): Generator<string> {
  const dataset = (index: number) => ({ namespace: 'postgres://warehouse:5432', name: `db.models.model_${index}` });
  for (let run = 0; run < runs; run++) {
    const index = run % count;
    const inputs = parentsOf(index).map(dataset);
    const fields = Object.fromEntries(
      COLUMNS.map((field) => [field, { inputFields: inputs.slice(0, 1).map((input) => ({ ...input, field })) }]),
    );
    const facets = { schema: { fields: COLUMNS.map((name) => ({ name, type: 'int' })) }, columnLineage: { fields } };
    for (const eventType of ['START', 'COMPLETE']) {
      const event = {
        eventType,
        eventTime: new Date(Date.UTC(2026, 0, 1) + run * 1000).toISOString(),
        producer: 'urn:bench',
        schemaURL: 'https://openlineage.io/spec/2-0-2/OpenLineage.json#/$defs/RunEvent',
        run: { runId: `00000000-0000-4000-8000-${String(run).padStart(12, '0')}` },
        job: { namespace: 'nightly', name: `build_${index}` },
        inputs,
        outputs: [{ ...dataset(index), ...(eventType === 'COMPLETE' && { facets }) }],
      };
      yield `${JSON.stringify(event)}\n`;
    }
  }
}
