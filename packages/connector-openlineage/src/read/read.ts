import { inBatches, readJsonLines, type SourceContext, type SourceRecord } from '@metaferry/core';
import { maskCredentials } from './credentials.ts';
import { EventStore } from './event-store.ts';
import { MergedRecords } from './merged-records.ts';
import { parseEvent } from './parse-event.ts';
import { EventStaging } from './stage-event.ts';

/** Any event can change what an earlier one meant, so records come only once all the files have been read. */
export async function* readEvents(context: SourceContext): AsyncGenerator<SourceRecord[]> {
  using store = new EventStore();
  for (const file of context.files) {
    for await (const { values, lines } of readJsonLines(file, context)) {
      for (const [index, value] of values.entries()) {
        const where = { file: file.name, line: lines[index] };
        const event = parseEvent(value, where, context);
        if (!event) continue;
        maskCredentials(event, where, context);
        new EventStaging(store, event).stage();
      }
    }
  }
  store.settleAliases();
  using records = new MergedRecords(store);
  for (const batch of inBatches(records)) {
    context.signal.throwIfAborted();
    yield batch;
  }
}
