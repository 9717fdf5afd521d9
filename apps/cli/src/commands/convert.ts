import { applySettings, type InputFlags, sourcesFor } from '../inputs.ts';
import type { CommonFlags, Outcome, Session } from '../session.ts';
import { type PublishFlags, runAndReport } from './run.ts';

interface Flags extends CommonFlags, InputFlags, PublishFlags {
  out?: string;
  to?: string[];
}

export default async function convert([inputs]: [string[]], flags: Flags, session: Session): Promise<Outcome> {
  const { registry } = session;
  const names = new Set((flags.to ?? ['kada']).flatMap((list) => list.split(',')));
  const sinks = await Array.fromAsync(names, async (name) => ({
    use: await registry.get('sink', name),
    with: { out: flags.out },
  }));
  const { sources, warnings } = await sourcesFor(inputs, flags, registry);
  applySettings([...sources, ...sinks], flags);
  return runAndReport({ sources, warnings, sinks, stores: registry.each('store') }, flags, session);
}
