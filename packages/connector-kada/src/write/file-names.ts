import type { Context, LayoutName } from '@metaferry/core';
import type { SinkOptions } from '../options.ts';

export function fileNameOf(layout: LayoutName, { options, now }: Context<SinkOptions>): string {
  const time = now.toISOString().replaceAll(/\D/g, '').slice(0, 14);
  return options.fileName.replaceAll('{TIME}', time).replaceAll('{KIND}', () => options.fileKinds[layout]!);
}
