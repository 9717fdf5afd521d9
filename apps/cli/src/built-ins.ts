import type { LazyPlugin } from '@metaferry/core';

/** Sources are asked to recognise a file in this order, so the one that accepts the most comes last. */
export const builtIns: readonly LazyPlugin[] = [
  { name: 'jsonl', roles: ['source', 'sink'], load: () => import('@metaferry/connector-jsonl') },
  { name: 'kada', roles: ['source', 'sink'], load: () => import('@metaferry/connector-kada') },
  { name: 'secoda', roles: ['source', 'sink'], load: () => import('@metaferry/connector-secoda') },
  { name: 'openlineage', roles: ['source', 'sink'], load: () => import('@metaferry/connector-openlineage') },
  { name: 'truedat', roles: ['source', 'sink'], load: () => import('@metaferry/connector-truedat') },
  { name: 'sqlflow', roles: ['source'], load: () => import('@metaferry/connector-sqlflow') },
  { name: 'dbt', roles: ['source'], load: () => import('@metaferry/connector-dbt') },
  { name: 'postgres', roles: ['source'], load: () => import('@metaferry/connector-postgres') },
  { name: 'sql', roles: ['source'], load: () => import('@metaferry/connector-sql') },
  { name: 'html', roles: ['sink'], load: () => import('@metaferry/connector-html') },
  { name: 's3', roles: ['store'], load: () => import('@metaferry/store-s3') },
  { name: 'azure', roles: ['store'], load: () => import('@metaferry/store-azure') },
  { name: 'set-property', roles: ['transform'], load: async () => ({ default: (await core()).setPropertyTransform }) },
  { name: 'assign-owner', roles: ['transform'], load: async () => ({ default: (await core()).assignOwnerTransform }) },
];

const core = () => import('@metaferry/core');
