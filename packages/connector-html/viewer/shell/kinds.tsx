import {
  Box,
  ChartColumn,
  Columns3,
  Database,
  Eye,
  File,
  FileText,
  Folder,
  Layers,
  LayoutDashboard,
  type LucideIcon,
  Shapes,
  SquareFunction,
  Table2,
  Workflow,
} from 'lucide-react';
import type { Mention } from '../../src/page-data.ts';
import { capitalised } from './wording.ts';

type Kind = Mention['kind'] | 'column';

const LOOKS: Record<Kind, [icon: LucideIcon, hue: 'stored' | 'derived' | 'shown' | 'running' | 'plain']> = {
  table: [Table2, 'stored'],
  'external-table': [Table2, 'stored'],
  view: [Eye, 'derived'],
  'materialized-view': [Eye, 'derived'],
  column: [Columns3, 'plain'],
  field: [Columns3, 'plain'],
  database: [Database, 'plain'],
  schema: [Layers, 'plain'],
  folder: [Folder, 'plain'],
  file: [File, 'stored'],
  dataset: [Box, 'stored'],
  dashboard: [LayoutDashboard, 'shown'],
  chart: [ChartColumn, 'shown'],
  report: [FileText, 'shown'],
  routine: [SquareFunction, 'running'],
  job: [Workflow, 'running'],
  other: [Shapes, 'plain'],
};

export const kindLabel = (kind: Kind): string =>
  kind === 'other' ? 'Other asset' : capitalised(kind.replace('-', ' '));

export function KindIcon({ kind, boxed }: { kind: Kind; boxed?: true }) {
  const [Icon, hue] = LOOKS[kind];
  return (
    <span className="kind-icon" data-hue={hue} data-boxed={boxed} title={kindLabel(kind)}>
      <Icon size={15} />
    </span>
  );
}
