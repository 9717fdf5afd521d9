import type { Diagnostics, Event, Metric, Properties, Ref, TableName } from '@metaferry/core';
import { timeOf } from '../artifacts.ts';
import type { Project, Test } from '../project.ts';
import type { DbtResult, Outline } from '../schema.ts';

/** These report success for every node, though they run none. */
const IDLE_COMMANDS = new Set(['compile', 'generate', 'show']);
const ACTIONS = new Map([
  ['success', 'EXECUTED'],
  ['partial success', 'FAILED'],
  ['error', 'FAILED'],
]);
/** Whether the test passed. One that was skipped or could not run measured nothing. */
const VERDICTS = new Map([
  ['pass', true],
  ['success', true],
  ['warn', false],
  ['fail', false],
]);

/** An event for each table that was built, a metric for each test, and a score for each tested table. */
export function* runRecords(
  file: string,
  results: readonly DbtResult[],
  { metadata, args }: Outline,
  project: Project,
  { warn, note }: Diagnostics,
): Generator<Event | Metric> {
  if (IDLE_COMMANDS.has(args?.which ?? '')) {
    note(`${file} is from a dbt command that runs nothing (${args!.which}), so it gives no event or test result.`);
    return;
  }
  const ended = timeOf(metadata.generated_at);
  const invocation: Properties = metadata.invocation_id ? { 'dbt.invocationId': metadata.invocation_id } : {};
  const scores = new Map<TableName, { passed: number; count: number }>();

  for (const result of results) {
    const { unique_id: id, status, failures, execution_time: seconds } = result;
    const time = timeOf(result.timing?.at(-1)?.completed_at) ?? ended;
    const properties: Properties = { ...invocation, 'dbt.status': status };
    const entry = project.entries.get(id);
    const test = project.tests.get(id);
    if (test) {
      const hasPassed = VERDICTS.get(status);
      if (status === 'skipped') continue;
      const value = hasPassed === undefined ? undefined : (failures ?? (hasPassed ? 0 : undefined));
      const subjects = subjectsOf(test, project);
      if (subjects.length === 0)
        warn({
          code: 'dbt-unplaced-result',
          file,
          message: `the test ${test.name} is on no table, so its result is left out`,
        });
      for (const on of subjects) {
        yield {
          type: 'metric',
          ...(time && { time }),
          name: `TEST_FAILURES:${test.name}`,
          on,
          ...(value !== undefined && { value }),
          properties,
        };
        if (hasPassed === undefined) continue;
        const score = scores.getOrInsert(on.name, { passed: 0, count: 0 });
        score.passed += Number(hasPassed);
        score.count++;
      }
    } else if (entry?.table && ACTIONS.has(status)) {
      const rows = result.adapter_response?.rows_affected;
      if (typeof seconds === 'number') properties['dbt.executionSeconds'] = seconds;
      if (typeof rows === 'number' && rows >= 0) properties['dbt.rowsAffected'] = rows;
      yield {
        type: 'event',
        ...(time && { time }),
        on: { ref: 'table', name: entry.table },
        action: ACTIONS.get(status)!,
        properties,
      };
    } else if (!entry && /^(?:model|seed|snapshot|test)\./.test(id)) {
      const message = `${id} has a result, but is not in the manifest, so the result is left out`;
      warn({ code: 'dbt-unplaced-result', file, message, hint: 'Use the manifest of the same run.' });
    }
  }

  for (const [name, { passed, count }] of scores) {
    const value = Math.round((10_000 * passed) / count) / 100;
    yield {
      type: 'metric',
      ...(ended && { time: ended }),
      name: 'DATA_QUALITY_SCORE',
      on: { ref: 'table', name },
      value,
    };
  }
}

/** A generic test is on the column or table that declares it, and a singular test on every table that it reads. */
function subjectsOf({ subject, parents, columnPath }: Test, project: Project): Extract<Ref, { name: TableName }>[] {
  if (!subject) return project.tablesBehind(parents).map((name) => ({ ref: 'table', name }));
  const name = project.entries.get(subject)?.table;
  if (!name) return [];
  return [columnPath ? { ref: 'column', name, column: columnPath } : { ref: 'table', name }];
}
