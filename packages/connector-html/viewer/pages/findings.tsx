// What the run has to tell: changes, warnings and losses.
import type { Diagnostic, ItemKind, RunOverview, SinkLosses } from '@metaferry/core';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Gradually } from '../shell/gradually.tsx';
import { count, number } from '../shell/wording.ts';
import { Section } from './facts.tsx';

interface FindingProps {
  label: string;
  tone: 'good' | 'warning' | 'bad';
  summary: ReactNode;
  total: number;
  samples: string[];
  hint?: string;
}

function Finding({ label, tone, summary, total, samples, hint }: FindingProps) {
  return (
    <details className="finding">
      <summary>
        <ChevronRight size={14} />
        <span className={`chip ${tone}`}>{label}</span>
        <span>{summary}</span>
      </summary>
      <Gradually items={samples} step={50}>
        {(shown) => (
          <ul>
            {shown.map((sample, index) => (
              <li key={index}>{sample}</li>
            ))}
            {total > samples.length && <li>and {number(total - samples.length)} more</li>}
          </ul>
        )}
      </Gradually>
      {hint && <p>{hint}</p>}
    </details>
  );
}

function Findings({ title, none, findings }: { title: string; none: string; findings: FindingProps[] }) {
  return (
    <Section title={title}>
      <div className="boxed">
        {findings.length === 0 && <p className="none">{none}</p>}
        <Gradually items={findings} step={12}>
          {(shown) => shown.map((finding, index) => <Finding key={index} {...finding} />)}
        </Gradually>
      </div>
    </Section>
  );
}

const CHANGE_TONES = [
  ['removed', 'bad'],
  ['changed', 'warning'],
  ['added', 'good'],
] as const;

export function ChangeList({ changes }: { changes: NonNullable<RunOverview['changes']> }) {
  const findings = CHANGE_TONES.flatMap(([change, tone]) =>
    (Object.entries(changes[change]) as [ItemKind, number][]).map(([kind, total]) => ({
      label: change,
      tone,
      summary: count(total, kind),
      total,
      samples: changes.samples
        .filter((sample) => sample.change === change && sample.kind === kind)
        .map(({ name, fields }) => (fields ? `${name} (${fields.join(', ')})` : name)),
    })),
  );
  const none = changes.firstRun ? 'This is the first run, so everything is new.' : 'Nothing has changed.';
  return <Findings title="Changes since the last run" none={none} findings={changes.firstRun ? [] : findings} />;
}

const located = ({ file, line, field, message }: Diagnostic) =>
  [file && line ? `${file}:${line}` : file, field, message].filter(Boolean).join(': ');

export function Warnings({ overview: { warnings, skipped, notes } }: { overview: RunOverview }) {
  const findings = warnings.map(({ code, count: total, samples }): FindingProps => ({
    label: `${number(total)} × ${code}`,
    tone: 'warning',
    summary: samples[0]?.message,
    total,
    samples: samples.map(located),
    hint: samples[0]?.hint,
  }));
  if (skipped.length > 0) {
    const summary = count(skipped.length, 'invalid record');
    findings.unshift({ label: 'skipped', tone: 'bad', summary, total: skipped.length, samples: skipped.map(located) });
  }
  if (notes.length > 0)
    findings.push({
      label: count(notes.length, 'note'),
      tone: 'good',
      summary: notes[0],
      total: notes.length,
      samples: notes,
    });
  return <Findings title="Warnings" none="There were no warnings." findings={findings} />;
}

export function Losses({ sink }: { sink: SinkLosses }) {
  const findings = sink.losses.map(({ kind, field, fate, why, count: total, samples }): FindingProps => ({
    label: fate,
    tone: fate === 'dropped' ? 'bad' : 'warning',
    summary: (
      <>
        {field && <code>{field}</code>}
        {field && ' of '}
        {count(total, kind)} <small>{why}</small>
      </>
    ),
    total,
    samples,
  }));
  return <Findings title={`What ${sink.name} loses`} none="Nothing is lost." findings={findings} />;
}
