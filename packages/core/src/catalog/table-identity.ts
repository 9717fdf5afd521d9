import type { Diagnostic, Diagnostics } from '../faults/diagnostic.ts';
import { displayName, foldCase, nameFromKey, QUALIFIERS, tableId, type TableName } from '../model/names.ts';
import { covers, NameMatcher, spelledAlike } from './name-matcher.ts';
import type { Origin } from './origin.ts';
import { groupByKey, type Staging } from './staging.ts';

/** One exact name, and the sources that use it. */
interface Spelling {
  key: string;
  name: TableName;
  listings: { origin: Origin; hasId: boolean }[];
}

interface Cluster {
  name: TableName;
  spellings: Spelling[];
}

export function ambiguousName(name: string, candidates: readonly string[]): Diagnostic {
  const more = candidates.length > 3 ? ` or ${candidates.length - 3} more` : '';
  return {
    code: 'ambiguous-name',
    message: `${name} could be ${candidates.slice(0, 3).join(' or ')}${more}, so it is joined to none`,
    hint: 'In a recipe, give the source a default database and schema, or a rename rule.',
  };
}

/**
 * Decides which staged names mean the same table, and gives their records one key.
 * Returns a pair of tables that differ only in instance, if there is one.
 */
export function settleTableIdentity(staging: Staging, { warn }: Diagnostics): [TableName, TableName] | undefined {
  let instanceClash: [TableName, TableName] | undefined;
  staging.run('CREATE TABLE contested AS SELECT folded FROM tables GROUP BY folded HAVING min(own) <> max(own)');
  for (const { folded } of staging.iterate<{ folded: string }>('SELECT folded FROM contested')) {
    const byId = new Map<string, TableName>();
    for (const { name, spellings } of cluster(spellingsOf(staging, folded), warn)) {
      for (const { key } of spellings.slice(1))
        staging.run('UPDATE tables SET key = ? WHERE key = ?', spellings[0]!.key, key);
      const first = byId.getOrInsert(tableId(name), name);
      if (first.instance !== name.instance) instanceClash ??= [first, name];
    }
  }
  return instanceClash;
}

function spellingsOf(staging: Staging, folded: string): Spelling[] {
  const rows = staging.all<{ key: string; source: number; ids: number }>(
    'SELECT own AS key, source, count(id) AS ids FROM tables WHERE folded = ? GROUP BY own, source ORDER BY own, source',
    folded,
  );
  return Array.from(groupByKey(rows), (group) => ({
    key: group[0]!.key,
    name: nameFromKey(group[0]!.key),
    listings: group.map(({ source, ids }) => ({ origin: staging.origins[source]!, hasId: ids > 0 })),
  }));
}

function cluster(spellings: Spelling[], warn: Diagnostics['warn']): Cluster[] {
  const clusters: Cluster[] = [];
  const matcher = new NameMatcher<Cluster>();
  for (const spelling of inOrderOfAuthority(spellings)) {
    const { name } = spelling;
    const candidates = matcher.match(
      name,
      (other) => covers(other.name, name) && !other.spellings.some((member) => listedApart(member, spelling)),
    );
    if (candidates.length === 1) {
      candidates[0]!.spellings.push(spelling);
      continue;
    }
    if (candidates.length > 1)
      warn(
        ambiguousName(
          displayName(name),
          candidates.map((other) => displayName(other.name)),
        ),
      );
    clusters.push({ name, spellings: [spelling] });
    matcher.add(clusters.at(-1)!);
  }
  return clusters;
}

/**
 * The first name of a cluster is the one that is kept. Fuller names lead; then names that a source lists in two cases,
 * so that a third spelling finds both and is ambiguous; then sources that keep case; then earlier sources.
 */
function inOrderOfAuthority(spellings: Spelling[]): Spelling[] {
  const byFoldedName = Map.groupBy(spellings, ({ key }) => foldCase(key));
  const ranked = spellings.map((spelling) => ({
    spelling,
    parts: QUALIFIERS.filter((part) => spelling.name[part]).length,
    hasTwin: Number(
      byFoldedName.get(foldCase(spelling.key))!.some((other) => other !== spelling && listedApart(other, spelling)),
    ),
    keepsCase: Number(spelling.listings.some(({ origin }) => !origin.ignoresCase)),
    source: spelling.listings[0]!.origin.index,
  }));
  ranked.sort((a, b) => b.parts - a.parts || b.hasTwin - a.hasTwin || b.keepsCase - a.keepsCase || a.source - b.source);
  return ranked.map(({ spelling }) => spelling);
}

/** One source says that these are two tables: it gave each an id, or it keeps case and spelled them differently. */
function listedApart(a: Spelling, b: Spelling): boolean {
  return a.listings.some(({ origin, hasId }) =>
    b.listings.some(
      (other) =>
        other.origin === origin && ((hasId && other.hasId) || (!origin.ignoresCase && !spelledAlike(a.name, b.name))),
    ),
  );
}
