import { useState } from 'react';
import { freeName } from '../../model/names.ts';
import { createSprite } from '../actions/sprites.ts';
import { current } from '../state/current.ts';
import { useDocument } from '../state/document.ts';
import { Labelled, Select } from '../ui/fields.tsx';
import { DialogFrame } from './DialogFrame.tsx';
import { NameField, SizeFields } from './form-fields.tsx';

export default function NewSpriteDialog() {
  const { sprites, palettes } = useDocument((document) => document.project);
  const [name, setName] = useState(() => freeName('sprite', sprites));
  const [size, setSize] = useState({ width: 16, height: 16 });
  const [paletteId, setPaletteId] = useState(() => current()?.palette.id);
  const run = () =>
    createSprite(
      name.trim(),
      size,
      palettes.find(({ id }) => id === paletteId),
    );
  return (
    <DialogFrame title="New sprite" submit={{ label: 'Create', run }}>
      <NameField name={name} onChange={setName} />
      <SizeFields size={size} onChange={setSize} />
      <Labelled label="Palette">
        <Select
          label="Palette"
          value={paletteId}
          options={[
            [undefined, 'A new one of its own'],
            ...palettes.map(({ id, name: text }) => [id, `Share ${text}`] as const),
          ]}
          onChange={setPaletteId}
        />
      </Labelled>
    </DialogFrame>
  );
}
