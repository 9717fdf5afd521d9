/** One source of a run, as the catalog knows it. */
export interface Origin {
  /** Its place in the run: where two sources disagree, the lower wins. */
  index: number;
  name: string;
  ignoresCase: boolean;
  listsSomeColumns?: boolean;
}

/** A record and where it came from. */
export interface Version<Value> {
  value: Value;
  origin: Origin;
  /** Taken from the last published snapshot, to stand in for a skipped record. It only fills gaps. */
  carried?: boolean;
}
