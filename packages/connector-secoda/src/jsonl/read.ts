import {
  type Diagnostic,
  type InputFile,
  type JsonLines,
  readingOnly,
  readJsonLines,
  type SourceContext,
  type SourceRecord,
} from '@metaferry/core';
import { isMeantAsLineage, isResource, parseLine } from './parse-line.ts';
import { RecordCollector } from './record-collector.ts';
import { toEdge } from './to-records.ts';

/** Reads resources and lineage, in any order and from any of the files. */
export async function* readJsonl(files: readonly InputFile[], context: SourceContext): AsyncGenerator<SourceRecord[]> {
  using collector = new RecordCollector(context);
  for (const file of files) {
    const notJson: Diagnostic[] = [];
    let isAllLineage: boolean | undefined;
    for await (const lines of readJsonLines(file, { invalid: (diagnostic) => notJson.push(diagnostic) })) {
      // Only its neighbours can say what a line that is not JSON was.
      if (lines.values.length > 0) isAllLineage = isAllLineage !== false && lines.values.every(isMeantAsLineage);
      notJson.splice(0).forEach((isAllLineage ? readingOnly('edge', context) : context).invalid);
      collect(lines, file.name, collector, context);
      yield collector.take();
    }
  }
  yield* collector.finish();
}

function collect({ values, lines }: JsonLines, file: string, collector: RecordCollector, context: SourceContext): void {
  const aboutEdges = readingOnly('edge', context);
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    const line = lines[index];
    if (isResource(value)) {
      collector.addResource(value, file, line);
      continue;
    }
    const parsed = parseLine(value, { file, line }, isMeantAsLineage(value) ? aboutEdges : context);
    if (!parsed) continue;
    if ('lineage' in parsed) collector.add(toEdge(parsed.lineage, parsed.unknown));
    else collector.addResource(parsed.resource, file, line, parsed);
  }
}
