import type { Case, Lineage, Prediction } from './cases.ts';

/** Each is a percentage. */
export interface Score {
  /** Undisputed cases whose reads and writes are exactly right. */
  readonly tables: number;
  readonly precision: number;
  readonly recall: number;
}

const plain = (name: string) => name.replaceAll(/[`"[\]]/g, '').toLowerCase();

export function tablesOf({ reads, writes }: Lineage): string {
  return JSON.stringify([reads, writes].map((names) => [...new Set(names?.map(plain))].sort()));
}

/** Stars are left out, a struct's path is cut to its column, and every output without a proper name is `?`. */
export function edgesOf({ columns }: Lineage): Set<string> {
  const edges = (columns ?? []).flatMap(([source, sourceColumn, target, targetColumn]) => {
    if (!source || sourceColumn === '*' || targetColumn === '*') return [];
    const name = plain(targetColumn || '');
    const isNamed = /^[\p{L}_][\p{L}\p{N}_$]*$/u.test(name) && !/^_(?:col_?)?\d+$/.test(name);
    return [`${plain(source)} ${plain(sourceColumn).split('.')[0]} > ${plain(target ?? '')} ${isNamed ? name : '?'}`];
  });
  return new Set(edges);
}

export function score(cases: readonly Case[], predictions: readonly Prediction[]): Score {
  const byId = new Map(predictions.map((prediction) => [prediction.id, prediction]));
  const count = { tables: 0, rightTables: 0, labelled: 0, predicted: 0, rightEdges: 0 };
  for (const sample of cases) {
    const prediction = byId.get(sample.id) ?? { id: sample.id, error: 'No prediction' };
    if (sample.reads && !sample.disputed) {
      count.tables++;
      if (!prediction.error && tablesOf(prediction) === tablesOf(sample)) count.rightTables++;
    }
    if (!sample.columns) continue;
    const [labelled, predicted] = [edgesOf(sample), edgesOf(prediction)];
    count.labelled += labelled.size;
    count.predicted += predicted.size;
    count.rightEdges += labelled.intersection(predicted).size;
  }
  return {
    tables: (100 * count.rightTables) / count.tables,
    precision: (100 * count.rightEdges) / count.predicted,
    recall: (100 * count.rightEdges) / count.labelled,
  };
}
