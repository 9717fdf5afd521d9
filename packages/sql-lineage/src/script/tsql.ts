import { hasKeys, type Items } from '../text/items.ts';

const alwaysStart = new Set(
  `BEGIN BREAK BULK CLOSE COMMIT CONTINUE CREATE DBCC DEALLOCATE DECLARE DENY GOTO OPEN PRINT RAISERROR RETURN REVOKE
   ROLLBACK SAVE TRUNCATE USE WAITFOR WHILE`.split(/\s+/),
);
const objectKinds = /^(?:TABLE|VIEW|PROC|PROCEDURE|FUNCTION|TRIGGER|INDEX|SCHEMA|DATABASE|SEQUENCE|TYPE|USER|ROLE)$/;
const permissions = /^(?:GRANT|DENY|REVOKE)$/;

/** What is known of the statement being read. */
interface Reading {
  verb: string;
  /** An INSERT has met its rows, or an UPDATE its SET. */
  satisfied: boolean;
  openCases: number;
}

/** T-SQL needs no semicolons, so a statement ends where a word can only start another. */
export function splitUnterminated(items: Items): Items[] {
  const statements: Items[] = [];
  let first = 0;
  let reading: Reading = { verb: items[0]?.key ?? '', satisfied: false, openCases: 0 };
  for (let at = 1; at < items.length; at++) {
    if (!startsStatement(items, at, reading)) continue;
    statements.push(items.slice(first, at));
    first = at;
    reading = { verb: items[at]?.key ?? '', satisfied: false, openCases: 0 };
  }
  return [...statements, items.slice(first)];
}

function startsStatement(items: Items, at: number, reading: Reading): boolean {
  const key = items[at]?.key ?? '';
  const before = items[at - 1]?.key ?? '';
  const after = items[at + 1]?.key ?? '';
  if (before === '.' || before === '@' || before === ',') return false;
  if (permissions.test(before)) return false;
  if (reading.verb === 'CREATE' || reading.verb === 'ALTER') {
    if (key === 'VIEW' || key === 'TABLE') reading.satisfied ||= !/^(?:RETURNS|AS)$/.test(before);
    if (before === 'AS' && reading.satisfied) {
      if (key === 'WITH') reading.verb = key;
      return false;
    }
  }
  switch (key) {
    case 'CASE':
      reading.openCases++;
      return false;
    case 'END':
      return reading.openCases-- <= 0;
    case 'ELSE':
      return reading.openCases <= 0;
    case 'VALUES':
      reading.satisfied = true;
      return false;
    case '()':
      reading.satisfied ||= reading.verb === 'INSERT' && items[at]?.items?.[0]?.key === 'SELECT';
      return false;
    case 'SELECT':
      if (/^(?:UNION|ALL|EXCEPT|INTERSECT|FOR)$/.test(before)) return false;
      return !completesWith(reading, key) && !satisfies(reading, 'INSERT');
    case 'EXEC':
    case 'EXECUTE':
      return before !== 'WITH' && !satisfies(reading, 'INSERT');
    case 'INSERT':
    case 'UPDATE':
    case 'DELETE':
    case 'MERGE':
      if (/^(?:THEN|FOR|AFTER|OF|BULK)$/.test(before) || after === 'JOIN' || after === '()') return false;
      if (before === 'ON' && reading.verb !== 'SET') return false;
      return !completesWith(reading, key);
    case 'SET':
      return before !== 'UPDATE' && before !== 'DELETE' && after !== '()' && !satisfies(reading, 'UPDATE');
    case 'WITH':
      return (
        after === 'XMLNAMESPACES' || hasKeys(items, at + 2, 'AS', '()') || hasKeys(items, at + 2, '()', 'AS', '()')
      );
    case 'IF':
      return after !== 'EXISTS' || items[at + 2]?.key === '()';
    case 'DROP':
    case 'ALTER':
      return before !== 'OR' && objectKinds.test(after);
    case 'FETCH':
      return before !== 'ROWS' && before !== 'ROW';
    case 'GRANT':
      return before !== 'WITH';
    default:
      return alwaysStart.has(key);
  }
}

function completesWith(reading: Reading, verb: string): boolean {
  if (reading.verb !== 'WITH') return false;
  reading.verb = verb;
  reading.satisfied = false;
  return true;
}

function satisfies(reading: Reading, verb: string): boolean {
  if (reading.verb !== verb || reading.satisfied) return false;
  reading.satisfied = true;
  return true;
}
