/** A field is empty for the dataset or job as a whole. */
export type FieldLink = [fromField: string, toField: string, kind: 'direct' | 'indirect', expression: string];

/** Merges what events say of the links between two nodes. */
export class FieldLinks {
  readonly #latest = new Map<string, { link: FieldLink; instant: string }>();

  /** The latest expression stands, and of two at one instant the greater. A link that gives none changes nothing. */
  add(link: FieldLink, instant: string): void {
    const [fromField, toField, kind, expression] = link;
    const known = this.#latest.getOrInsert(`${fromField}\0${toField}\0${kind}`, { link, instant });
    if (!expression || known.link === link) return;
    const isLater = instant === known.instant ? expression > known.link[3] : instant > known.instant;
    if (isLater || !known.link[3]) Object.assign(known, { link, instant });
  }

  sorted(): FieldLink[] {
    return [...this.#latest].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, { link }]) => link);
  }
}
