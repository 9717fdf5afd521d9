import type { AssetKind, SourceRecord } from '@metaferry/core';
import type { Project } from '../project.ts';
import type { DbtNode } from '../schema.ts';
import { detailsOf, usersOf } from './details.ts';

const KINDS = new Map<unknown, AssetKind>([
  ['dashboard', 'dashboard'],
  ['notebook', 'report'],
  ['analysis', 'report'],
]);

export function exposureRecords(id: string, node: DbtNode, project: Project): SourceRecord[] {
  const { type, url, owner, maturity } = node;
  const identity = { id, kind: KINDS.get(type) ?? 'other', name: node.label || node.name };
  const details = detailsOf(node, { maturity, package: node.package_name, file: node.original_file_path }, owner);
  return [
    { type: 'asset', ...identity, ...(type && { nativeType: type }), ...(url && { url }), ...details },
    ...usersOf(owner),
    ...project.edgesInto(id, { ref: 'asset', ...identity }),
  ];
}
