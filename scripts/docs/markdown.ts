export const code = (text: string): string => `\`${text}\``;

/** Keeps prose from being read as markup, and leaves its code spans alone. */
export const prose = (text: string): string =>
  text.replaceAll(/(`[^`]*`)|[<*]/g, (found, span?: string) => span ?? `\\${found}`);

export function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}
