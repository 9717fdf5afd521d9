import { type CatalogRecord, readAll, run, type SourceRecord, validate } from '@metaferry/core';
import { type Files, filesIn, folderWith, writeRecords } from '@metaferry/testkit';
import { truedatSink, truedatSource } from '../src/index.ts';

export const lines = (...rows: string[]): string => rows.map((row) => `${row}\n`).join('');

/** A load that Truedat takes as it is. */
export const SHOP = {
  'structures.csv': lines(
    'group;name;external_id;description;type;class;m:type;m:nullable;m:order;mm:rows',
    'sales;shop;pg://shop;;Database;;;;;',
    'sales;sales;pg://shop/sales;;Schema;;;;;',
    'sales;orders;pg://shop/sales/orders;"One row per order; ""net""";Table;;;;;1200',
    'sales;id;pg://shop/sales/orders/id;;Column;field;integer;false;1;',
    'sales;total;pg://shop/sales/orders/total;;Column;field;numeric;true;2;',
    'finance;Revenue;report-7;;Report;;;;;',
  ),
  'fields.csv': lines('external_id;field_name;type;description;nullable', 'report-7;Net;Metric;Sum of totals;'),
  'relations.csv': lines(
    'parent_external_id;child_external_id;relation_type_name',
    'pg://shop;pg://shop/sales;',
    'pg://shop/sales;pg://shop/sales/orders;',
    'pg://shop/sales/orders;pg://shop/sales/orders/id;',
    'pg://shop/sales/orders;pg://shop/sales/orders/total;default',
    'report-7;pg://shop/sales/orders;reads',
  ),
  'nodes.csv': lines(
    'external_id:ID,name,:LABEL,type,select_hidden:boolean',
    'pg://shop/sales/orders,orders,Group,Table,false',
    'pg://shop/sales/orders/total,total,Resource,Column,false',
    'report-7,Revenue,Group,Report,false',
    'report-7/Net,Net,Resource,Metric,false',
  ),
  'rels.csv': lines(
    ':START_ID,:END_ID,:TYPE,m:job',
    'pg://shop/sales/orders,pg://shop/sales/orders/total,CONTAINS,',
    'report-7,report-7/Net,CONTAINS,',
    'pg://shop/sales/orders/total,report-7/Net,DEPENDS,nightly',
  ),
};

const reading = (folder: string, path = '.') => ({
  sources: [{ use: truedatSource, with: { path } }],
  baseDirectory: folder,
});

/** The merged records without their provenance, and the warnings as `code: message`. */
export async function read(files: Files, { path = '.', skipInvalid = false } = {}) {
  const { records, report } = await readAll({ ...reading(folderWith(files), path), skipInvalid });
  for (const record of records) Reflect.deleteProperty(record, 'sources');
  const ofType = <Type extends CatalogRecord['type']>(type: Type) =>
    records.filter((record): record is Extract<CatalogRecord, { type: Type }> => record.type === type);
  const warnings = report.warnings.flatMap(({ samples }) => samples.map(({ code, message }) => `${code}: ${message}`));
  return { records, tables: ofType('table'), assets: ofType('asset'), edges: ofType('edge'), warnings, report };
}

/** The sink's files, and its losses as `kind.field fate: why`. */
export async function write(records: SourceRecord[], options: Record<string, unknown> = {}) {
  const { folder, report } = await writeRecords(records, { use: truedatSink, with: options });
  const losses = report.sinks[0]!.losses.map(
    ({ kind, field, fate, why }) => `${[kind, field].filter(Boolean).join('.')} ${fate}: ${why}`,
  );
  return { files: filesIn(folder), losses };
}

/** Truedat to Truedat. */
export async function rewrite(files: Files) {
  const out = folderWith();
  const report = await run({ ...reading(folderWith(files)), sinks: [{ use: truedatSink, with: { out } }] });
  return { files: filesIn(out), losses: report.sinks[0]!.losses };
}

/** Each as `severity file:line:column code`. */
export async function findingsIn(files: Files): Promise<string[]> {
  const { findings } = await validate(reading(folderWith(files)));
  return findings.map(
    ({ severity, file, line, column, code }) => `${severity} ${[file, line, column].filter(Boolean).join(':')} ${code}`,
  );
}
