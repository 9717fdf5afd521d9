import { type Diagnostic, type Diagnostics, invalidRecord, MetaferryError, type Properties } from '@metaferry/core';
import { type Declaration, Graph, type Owner, type Place } from '../lineage/graph.ts';
import { linkKindOf, roleOf } from '../lineage/vocabulary.ts';
import {
  callSchema,
  flowSchema,
  KNOWN_FIELDS,
  objectSchema,
  problemSchema,
  type SqlflowObject,
  type SqlflowProblem,
} from '../schema.ts';

const DOUBTS = new Set(['SyntaxHint', 'LinkOrphanColumn']);

/** Checks what a reader finds, whatever the format, and adds it to the graph. */
export class Intake implements Pick<Diagnostics, 'warn' | 'invalid'> {
  readonly graph = new Graph();
  readonly #file: string;
  readonly #diagnostics: Diagnostics;
  /** By message, since an envelope repeats the errors of its model. */
  readonly #problems = new Map<string, SqlflowProblem>();
  readonly #warned = new Set<string>();
  #isRefused = false;
  #hasRelations = false;

  constructor(file: string, diagnostics: Diagnostics) {
    this.#file = file;
    this.#diagnostics = diagnostics;
  }

  readonly warn = (diagnostic: Diagnostic): void => this.#diagnostics.warn({ file: this.#file, ...diagnostic });
  readonly invalid = (diagnostic: Diagnostic): void => this.#diagnostics.invalid({ file: this.#file, ...diagnostic });

  /** `group` is the array or element that holds the object. */
  object(value: unknown, group: string, place: Place, line: number): void {
    const parsed = objectSchema.safeParse(value);
    if (parsed.success) this.#declare(parsed.data, value as Properties, { group, place }, line);
    else this.invalid(invalidRecord(parsed.error, { line }));
  }

  relationship(value: unknown, line: number): void {
    const fields = (value ?? {}) as Properties;
    if (fields.sourceId !== undefined && fields.targetId !== undefined) {
      throw new MetaferryError({
        code: 'sqlflow-unsupported',
        file: this.#file,
        line,
        message: 'the relationships are one-to-one edges with "sourceId" and "targetId", which cannot be read',
        hint: 'Export the lineage in the format whose relationships have "target" and "sources".',
      });
    }
    if (fields.type === 'call') {
      const parsed = callSchema.safeParse(value);
      if (parsed.success) this.graph.addCall(parsed.data);
      else this.invalid(invalidRecord(parsed.error, { line }));
      return;
    }
    if (!flowSchema.validate(value)) return this.invalid(invalidRecord(flowSchema.safeParse(value).error!, { line }));
    this.#unknownFields(fields, 'relationship', line);
    const kind = linkKindOf(value);
    if (kind === undefined) {
      const message = `relationships of the unknown type "${value.type}" are left out`;
      this.#warnOnce({ code: 'sqlflow-unknown-relationship', line, message });
    } else if (kind !== 'comparison') this.graph.addFlow(value, kind);
  }

  /** One of SQLFlow's own errors. */
  problem(value: unknown, line?: number): void {
    const parsed = problemSchema.safeParse(value);
    if (!parsed.success) return this.invalid(invalidRecord(parsed.error, { line }));
    const key = parsed.data.errorMessage.trim();
    if (key) this.#problems.set(key, { ...this.#problems.get(key), ...parsed.data });
  }

  /** Marks the whole export as unusable. */
  refuse(diagnostic: Diagnostic): void {
    this.#isRefused = true;
    this.invalid(diagnostic);
  }

  /** Passes on SQLFlow's errors, and says whether the graph may be used. */
  finish(): boolean {
    if (this.#isRefused) return false;
    const problems = [...this.#problems.values()];
    const failure = problems.find(({ errorType }) => !DOUBTS.has(errorType ?? ''));
    if (failure && !this.#hasRelations) {
      this.refuse({
        code: 'sqlflow-failed',
        message: `SQLFlow found no table, and reports: ${failure.errorMessage}`,
        hint: 'Correct the SQL or the choice of database vendor, and export again.',
      });
      return false;
    }
    for (const { errorMessage, errorType, file } of problems) {
      const isDoubt = DOUBTS.has(errorType ?? '') || /orphan column/.test(errorMessage);
      this.warn({
        code: isDoubt ? 'sqlflow-doubtful-lineage' : 'sqlflow-missing-lineage',
        message: `SQLFlow reports${file ? ` in ${file}` : ''}: ${errorMessage}`,
        hint: isDoubt
          ? 'Give SQLFlow the DDL of the tables, so that it need not guess.'
          : 'The lineage of that statement is missing. Correct the SQL and export again.',
      });
    }
    return true;
  }

  #declare(
    object: SqlflowObject,
    fields: Properties,
    { group, place, container }: { group: string; place: Place; container?: Owner },
    line: number,
  ): void {
    const role = roleOf(object, group);
    const owner = this.graph.owner(object.id, object.name);
    owner.role = role;
    if (role === 'passage' || role === 'dead-end' || role === 'orphans') return;
    this.#hasRelations ||= role === 'table' || role === 'endpoint';

    // A process is declared twice, and each declaration has fields that the other lacks.
    const earlier = owner.declaration;
    const declaration: Declaration = earlier
      ? { ...earlier, object: { ...earlier.object, ...object } }
      : { object, group, place, container, extra: this.#unknownFields(fields, 'object', line) };
    owner.declaration = declaration;
    for (const [index, column] of (object.columns ?? []).entries()) {
      const extra = this.#unknownFields((fields.columns as Properties[])[index]!, 'column', line);
      if (extra) (declaration.columnExtras ??= new Map()).set(column, extra);
    }
    for (const memberGroup of ['procedures', 'functions'] as const) {
      for (const [index, member] of (object[memberGroup] ?? []).entries()) {
        const memberFields = (fields[memberGroup] as Properties[])[index]!;
        this.#declare(member, memberFields, { group: memberGroup, place, container: owner }, line);
      }
    }
  }

  #unknownFields(fields: Properties, of: keyof typeof KNOWN_FIELDS, line: number): Properties | undefined {
    let extra: Properties | undefined;
    for (const field in fields) {
      if (KNOWN_FIELDS[of].has(field)) continue;
      (extra ??= {})[`sqlflow.${field}`] = fields[field]!;
      const outcome = of === 'relationship' ? 'left out' : 'kept as a property';
      this.#warnOnce({
        code: 'unknown-field',
        line,
        field,
        message: `this field of ${of}s is unknown, and is ${outcome}`,
      });
    }
    return extra;
  }

  #warnOnce(diagnostic: Diagnostic): void {
    const key = `${diagnostic.field} ${diagnostic.message}`;
    if (this.#warned.has(key)) return;
    this.#warned.add(key);
    this.warn(diagnostic);
  }
}
