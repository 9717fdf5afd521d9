import { calledName, contains, listOf, nameOf, pathOf, tableParts, type Node } from '../syntax.ts';
import { fold } from '../text/names.ts';
import { inputsOf, valueOf } from './expression.ts';
import { flowOf, influenced, unresolved, type Flow } from './flow.ts';
import { renamed, restColumn, type Column } from './relation.ts';
import type { Scope, Source } from './scope.ts';
import { fieldColumns } from './star.ts';

/** Built-in functions whose rows come from their arguments alone, and the columns they give. */
const fixedColumns: readonly (readonly [RegExp, readonly string[]])[] = [
  [/^flatten$/, ['seq', 'key', 'path', 'index', 'value', 'this']],
  [/^(?:strtok_)?split_to_table$/, ['seq', 'index', 'value']],
  [/^jsonb?_each(?:_text)?$|^each$/, ['key', 'value']],
  [/^jsonb?_array_elements(?:_text)?$|^string_split$/, ['value']],
  [/^open_j_s_o_n$|^openjson$/, ['key', 'value', 'type']],
  [/^posexplode(?:_outer)?$/, ['pos', 'col']],
  [/^generator$/, []],
];
const expandsArguments =
  /^(?:unnest|explode\w*|inline(?:_outer)?|stack|json_tuple|parse_url_tuple|variant_explode\w*|generate_\w+|range|sequence|regexp_\w+|string_to_table|jsonb?_\w+|j_s_o_n_table|x_m_l_table|xmlsequence|aclexplode|ts_\w+|[\w.]+\.nodes|column)$/;

const readsFiles = /^(?:read_\w+|cloud_files|\w+_scan)$/;

/** An array as a table: its alias names both the table and the element. */
export function arraySource(element: Flow, alias: string | undefined): Source {
  return {
    alias,
    element,
    columns: element.fields && alias === undefined ? element.fields : [{ name: alias, flow: element }],
    rows: flowOf(),
  };
}

export function functionSource(node: Node, alias: string | undefined, names: readonly string[], scope: Scope): Source {
  const [call, typed] = listOf(node);
  if (call && typed && 'table_alias' in typed) {
    const { this: name, columns } = typed.table_alias;
    return functionSource(call, name ? pathOf(name)?.at(-1) : alias, declaredNames(columns), scope);
  }
  const name = calledName(node).replace(/^pg_catalog\./, '');
  const [argument] = 'function' in node ? node.function.args : [];
  if (name === 'table' && argument) return functionSource(argument, alias, names, scope);
  if ('unnest' in node) return unnestSource(node, alias, names, scope);

  const fixed = fixedColumns.find(([pattern]) => pattern.test(name))?.[1];
  if (!fixed && !expandsArguments.test(name)) return opaqueSource(node, alias, names, scope);
  const value = argumentsOf(node, scope);
  const listed = names.length > 0 ? names : declaredNames(node);
  if (listed.length > 0) return { alias, columns: generatedColumns(node, listed, scope, value), rows: flowOf() };
  const folded = (each: string) => fold(each, scope.context.dialect);
  const columns = fixed?.map((each) => ({ name: folded(each), flow: value }));
  if (columns) return { alias, columns, rows: flowOf() };
  if (/^(?:inline|jsonb?_populate|jsonb?_to_record)/.test(name))
    return { alias, columns: fieldColumns(value, name), rows: flowOf() };
  const own = name.startsWith('explode') ? 'col' : scope.context.dialect === 'oracle' ? 'COLUMN_VALUE' : undefined;
  return { ...arraySource(value, own ?? alias ?? folded(name)), alias };
}

/** The columns that a generator such as `explode` or `stack` gives under these names. */
export function generatedColumns(
  node: Node,
  names: readonly string[],
  scope: Scope,
  value = argumentsOf(node, scope),
): Column[] {
  const stacked = 'function' in node && calledName(node) === 'stack' ? node.function.args.slice(1) : undefined;
  const fields = calledName(node).startsWith('inline') ? value.fields : undefined;
  return names.map((name, at) => ({
    name,
    flow: stacked
      ? inputsOf(
          stacked.filter((_, index) => index % names.length === at),
          scope,
        )
      : (fields?.[at]?.flow ?? value),
  }));
}

function argumentsOf(node: Node, scope: Scope): Flow {
  const owner = 'function' in node ? /^(.+)\.nodes$/i.exec(node.function.name)?.[1] : undefined;
  if (owner !== undefined) return { inputs: [scope.reference(owner.split('.'))], expression: node };
  const { inputs } = inputsOf(node, scope);
  return { inputs, expression: node, fields: inputs.length === 1 ? inputs[0]?.fields : undefined };
}

function unnestSource(
  node: Extract<Node, { unnest: unknown }>,
  outerAlias: string | undefined,
  names: readonly string[],
  scope: Scope,
): Source {
  const { this: first, expressions = [], alias: own, offset_alias, with_ordinality } = node.unnest;
  const alias = outerAlias ?? (own ? nameOf(own) : undefined);
  const arrays = [first, ...expressions].map((array): Flow => {
    const value = valueOf(array, scope);
    return { inputs: [value], expression: node, fields: value.fields };
  });
  const [element = flowOf()] = arrays;
  const ordinal = scope.context.dialect === 'bigquery' ? 'offset' : 'ordinality';
  const position = with_ordinality ? [{ name: offset_alias ? nameOf(offset_alias) : ordinal, flow: flowOf() }] : [];
  if (names.length === 0) {
    const source = arraySource(element, alias ?? (scope.context.rules.namesCalls && 'unnest'));
    return { ...source, columns: [...source.columns, ...position] };
  }
  // One array of rows, or a map, fills several columns.
  const count = Math.max(arrays.length, names.length - position.length);
  const values = Array.from({ length: count }, (_, at) => ({
    name: undefined,
    flow: count > arrays.length ? (element.fields?.[at]?.flow ?? { inputs: arrays }) : (arrays[at] ?? element),
  }));
  return { alias, columns: renamed([...values, ...position], names), rows: flowOf() };
}

/** A function that reads tables or files of its own. Tables passed to it are read, but its columns are its own. */
function opaqueSource(node: Node, alias: string | undefined, names: readonly string[], scope: Scope): Source {
  const { session, findings } = scope.context;
  const label = 'function' in node ? node.function.name : Object.keys(node)[0]?.replaceAll('_', ' ');
  const problem =
    calledName(node) === 'identifier'
      ? unresolved('dynamic-sql', 'A table is named at run time')
      : unresolved('unsupported', `The rows of ${label} cannot be traced`);
  const lost = 'stage_reference' in node || readsFiles.test(calledName(node)) ? flowOf() : problem;
  const rows = flowOf(lost);
  for (const argument of 'function' in node ? node.function.args : []) {
    const passed =
      'table_argument' in argument && argument.table_argument.prefix === 'TABLE' && argument.table_argument.this;
    if (passed && 'table' in passed) {
      const parts = tableParts(passed.table);
      const relation = scope.cte(parts.join('.')) ?? session.read(session.find(parts));
      findings.read(relation.rows);
      rows.inputs.push(relation.rows);
    } else if (!('table_argument' in argument)) {
      const { inputs } = inputsOf(argument, scope);
      rows.inputs.push(influenced('filter', ...inputs.filter(({ problem }) => !problem)));
    }
  }
  const columns = names.length > 0 ? names.map((name) => ({ name, flow: lost })) : [restColumn(lost, () => lost)];
  return { alias, columns, rows };
}

/** The names in a column list, such as that of JSON_TABLE, XMLTABLE or OPENJSON. */
function declaredNames(tree: unknown): string[] {
  const names: string[] = [];
  contains(tree, (part) => {
    const node = part as Node;
    const json = 'j_s_o_n_column_def' in node ? node.j_s_o_n_column_def : undefined;
    const name = json?.this ?? ('open_j_s_o_n_column_def' in node ? node.open_j_s_o_n_column_def.this : undefined);
    if ('column_def' in node) names.push(nameOf(node.column_def.name));
    else if (name) names.push(('var' in name ? name.var.this : pathOf(name)?.at(-1)) ?? '');
    return false;
  });
  return names;
}
