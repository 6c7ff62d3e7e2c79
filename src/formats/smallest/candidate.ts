/** One way to write the sprites. */
export interface Candidate {
  /** A label for users. Of candidates that share one, only the smallest is reported. */
  readonly encoding: string;
  /** The one string that holds everything, as `readData` takes it. */
  readonly data: string;
  /** The readable script around that string. */
  readonly source: string;
}
