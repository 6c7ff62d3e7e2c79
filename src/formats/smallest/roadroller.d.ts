// The package has types, but its `exports` hides them.
declare module 'roadroller' {
  export interface Input {
    data: string;
    type: 'js' | 'text';
    action: 'eval' | 'write';
  }

  export class Packer {
    constructor(inputs: Input[], options: object);
    makeDecoder(): { firstLine: string; secondLine: string };
  }
}
