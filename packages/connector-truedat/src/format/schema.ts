// What a load holds, whether it came from CSV, JSON or the API.
import type { Json, Location } from '@metaferry/core';
import * as z from 'zod';

/** A value under its CSV header: `m:precision`, `mm:owner`, or a column that Truedat ignores. */
export type Cell = [header: string, value: Json];

export const required = z.string().regex(/\S/, 'a value is required');

export const structureSchema = z.object({ external_id: required, name: required, group: required, type: required });
export const fieldSchema = z.object({ external_id: required, field_name: required, type: required });
export const relationSchema = z
  .object({ parent_external_id: required, child_external_id: required })
  .refine((row) => row.parent_external_id !== row.child_external_id, {
    message: 'a structure cannot be related to itself',
    path: ['child_external_id'],
  });
export const nodeSchema = z.object({ ':ID': required, ':LABEL': z.enum(['Group', 'Resource']) });
export const relSchema = z.object({
  ':START_ID': required,
  ':END_ID': required,
  ':TYPE': z.enum(['CONTAINS', 'DEPENDS']),
});

/** As in the files, empty text means absent. */
export interface Structure extends Location {
  external_id: string;
  name: string;
  /** Empty in a row of the fields file, which takes its parent's, and in a lineage node. */
  group: string;
  /** Empty in a row of the fields file, where it follows from the parent's. */
  type: string;
  class: string;
  description: string;
  system: string;
  cells: Cell[];
  /** The ids of what contains it. */
  parents?: string[];
  /** The lineage node with the same id. */
  node?: LineageNode;
  /** It is a node and nothing more. */
  lineageOnly?: true;
}

export interface Relation extends Location {
  parent_external_id: string;
  child_external_id: string;
  /** Empty for containment. */
  type: string;
}

export type Label = z.infer<typeof nodeSchema>[':LABEL'];

export interface LineageNode extends Location {
  id: string;
  label: Label;
  name: string;
  type: string;
  instance: string;
  cells: Cell[];
  /** The id of the Group that contains it. */
  group?: string;
}

export interface Rel extends Location {
  start: string;
  end: string;
  type: z.infer<typeof relSchema>[':TYPE'];
  cells: Cell[];
}

/** The type of a node that exists only to meet Truedat's rules: a Resource for a whole Group, or a Group for a lone Resource. */
export const STAND_IN = 'Stand-in';

/** The name of the edge to a structure from each parent other than its own. */
export const PARENT_OF = 'PARENT_OF';
