/** The part of gifenc that is used. It ships no types. */
declare module 'gifenc' {
  interface FrameOptions {
    /** On the first frame, the table of the whole file. */
    palette?: readonly (readonly number[])[];
    colorDepth: number;
    /** Whether index 0 is transparent. */
    transparent: boolean;
    /** In milliseconds. */
    delay: number;
    /** 0 loops, and -1 plays once. */
    repeat: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(pixels: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };

  export function nearestColorIndex(
    table: readonly (readonly number[])[],
    colour: readonly number[],
  ): number;
}
