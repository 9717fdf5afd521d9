export const number = (value: number): string => value.toLocaleString('en');

export const plural = (noun: string): string => (noun.endsWith('y') ? `${noun.slice(0, -1)}ies` : `${noun}s`);

export const count = (value: number, noun: string): string => `${number(value)} ${value === 1 ? noun : plural(noun)}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
