import type { TextSource } from '@metaferry/core';

const NUMBER = String.raw`-?(?:0|[1-9]\d*)`;
const MEMBER = String.raw`"(?:x|y|hashCode)":(?:${NUMBER}|"[\w-]*")`;
const POINT = String.raw`\{${MEMBER},${MEMBER},${MEMBER}\}`;
/** Only well-formed JSON matches, and never text inside a string, where every quote follows a backslash. */
const COORDINATES = new RegExp(String.raw`,"coordinates":\[${POINT}(?:,${POINT}){0,99}\]`, 'g');

/**
 * The text of a JSON export without most of its `coordinates`, which are half of the work of parsing it and are not
 * used. Those that are indented or span chunks stay, so line numbers hold.
 */
export const withoutCoordinates = (file: TextSource): TextSource => ({
  name: file.name,
  tooLarge: (...limit) => file.tooLarge(...limit),
  async *text() {
    for await (const chunk of file.text()) yield chunk.replace(COORDINATES, '');
  },
});
