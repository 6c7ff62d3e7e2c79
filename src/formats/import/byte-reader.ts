import { Refusal } from '../../model/refusal.ts';

/** Reads little-endian fields in turn, and refuses to run past the end. */
export class ByteReader {
  readonly #bytes: Uint8Array;
  readonly #format: string;
  #at = 0;

  constructor(bytes: Uint8Array, format: string) {
    this.#bytes = bytes;
    this.#format = format;
  }

  get left(): number {
    return this.#bytes.length - this.#at;
  }

  damaged(cause: string): Refusal {
    return new Refusal(`This ${this.#format} is damaged: ${cause}.`);
  }

  take(length: number): Uint8Array {
    if (length < 0) throw this.damaged('a part has an impossible length');
    if (length > this.left) {
      throw new Refusal(`This ${this.#format} is cut short: the file ends before the image does.`);
    }
    return this.#bytes.subarray(this.#at, (this.#at += length));
  }

  /** A reader of the next `length` bytes alone. */
  part = (length: number): ByteReader => new ByteReader(this.take(length), this.#format);
  byte = (): number => this.take(1)[0]!;
  word = (): number => this.byte() + this.byte() * 2 ** 8;
  short = (): number => (this.word() << 16) >> 16;
  dword = (): number => this.word() + this.word() * 2 ** 16;
}
