import type { ReactNode } from 'react';
import { isLight, toChannels } from '../../model/colour.ts';
import type { Colour } from '../../model/types.ts';

/** A colour over a checkerboard, with text that reads on it. */
export function Swatch({ colour, children }: { colour?: Colour | null; children?: ReactNode }) {
  const solid = colour && toChannels(colour)[3] > 127;
  const tone = solid ? (isLight(colour) ? 'on-light' : 'on-dark') : '';
  return (
    <span className="swatch checkered">
      <span className={tone} style={{ backgroundColor: colour ?? undefined }}>
        {children}
      </span>
    </span>
  );
}
