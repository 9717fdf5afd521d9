import { type Diagnostic, formatDiagnostic, type ReadReport, withCommas } from '@metaferry/core';

const SHOWN_SAMPLES = 3;

/** One line for each, and a hint after the last of those that share it. */
export function diagnosticLines(
  diagnostics: readonly Diagnostic[],
  label: (diagnostic: Diagnostic) => string,
): string[] {
  return diagnostics.flatMap((diagnostic, index) => [
    `${label(diagnostic)}: ${formatDiagnostic(diagnostic)}`,
    ...(diagnostic.hint && diagnostic.hint !== diagnostics[index + 1]?.hint ? [`  ${diagnostic.hint}`] : []),
  ]);
}

export const errorLines = (diagnostics: readonly Diagnostic[]): string[] => diagnosticLines(diagnostics, () => 'error');

/** The notes, skipped records and warnings of a run. */
export function findingLines({ notes, skipped, warnings }: ReadReport): string[] {
  return [
    ...notes.map((note) => `note: ${note}`),
    ...skipped.map((diagnostic) => `skipped: ${formatDiagnostic(diagnostic)}`),
    ...warnings.flatMap(({ code, count, samples }) => {
      const shown = samples.slice(0, SHOWN_SAMPLES);
      return [
        `warning: ${code} (${withCommas(count)})`,
        ...shown.map((sample) => `  ${formatDiagnostic(sample)}`),
        ...(shown[0]?.hint ? [`  ${shown[0].hint}`] : []),
      ];
    }),
  ];
}
