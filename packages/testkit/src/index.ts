export { type Files, filesIn, folderWith } from './folders.ts';
export { type SinkExample, testSink } from './suites/sink.ts';
export { type SourceExample, type SourceInput, testSource } from './suites/source.ts';

// For a connector's own tests
export { catalogs } from './generate/catalogs.ts';
export { awkwardCatalog, fullCatalog } from './generate/examples.ts';
export { AWKWARD_TEXTS, awkwardText, properties, timestamps } from './generate/values.ts';
export { type Comparison, compareRecords } from './round-trip/compare.ts';
export type { StatedLosses } from './round-trip/entries.ts';
export { type ReadBack, type RoundTrip, roundTrip, writeRecords, type Written } from './round-trip/round-trip.ts';
