const DECIMAL = { useGrouping: false, maximumSignificantDigits: 21 };

/** A number as a cell, which has no exponent. */
export function numberCell(value: number | undefined): string | undefined {
  const text = value?.toString();
  return text?.includes('e') ? value!.toLocaleString('en-US', DECIMAL) : text;
}

export const numberOfCell = (cell: string | undefined): number | undefined => (cell ? Number(cell) : undefined);
