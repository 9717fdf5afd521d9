/** By the first word of a native type. Arrays, structures, binary data, intervals and times of day have no class. */
const CLASSES = Object.entries({
  boolean: /^(?:bool|boolean|bit)$/,
  date: /^date(?:32)?$/,
  timestamp: /^(?:timestamp.*|(?:small)?datetime.*)$/,
  number:
    /^(?:u?(?:tiny|small|medium|big|huge|byte)?(?:int|integer|serial)\d*|(?:big)?(?:numeric|decimal)\d*|dec|number|fixed|(?:binary_)?(?:float|double)\d*|real|(?:small)?money|long|short)$/,
  string:
    /^(?:n?(?:var|bp)?char(?:acter)?2?|national|(?:n|ci|tiny|medium|long)?text|(?:fixed)?string|n?clob|enum\d*|uuid|uniqueidentifier)$/,
});

export const DATA_TYPE_CLASSES = CLASSES.map(([name]) => name);

const MAX_REMEMBERED = 10_000;
const remembered = new Map<string, string | undefined>();

function classify(dataType: string): string | undefined {
  const type = dataType.trim().toLowerCase();
  // Oracle's `LONG RAW` and PostgreSQL's `bit(8)` and `bit varying` are binary.
  if (/\]$|\sarray$|^long raw|^bit\s*(?:varying|\((?!1\)))/.test(type)) return undefined;
  const word = /^\w*/.exec(type)![0];
  return CLASSES.find(([, pattern]) => pattern.test(word))?.[0];
}

/** The `m:data_type_class` of a native type, which picks the quality operators that Truedat offers. */
export function dataTypeClass(dataType: string): string | undefined {
  if (remembered.size > MAX_REMEMBERED) remembered.clear();
  return remembered.get(dataType) ?? remembered.getOrInsertComputed(dataType, classify);
}

/** Some connectors put what a field is in `m:type`, and its data type in `m:data_type`. */
export const isFieldRole = (type: unknown): boolean =>
  type === 'Column' || type === 'Measure' || type === 'Attribute' || type === 'Metric';
