import type { CodeOptions } from '../../formats/options.ts';
import { symmetryOf } from '../../formats/symmetry.ts';
import type { Art } from '../../model/types.ts';
import { setCodeOptions } from '../state/preferences.ts';
import { Checkbox, Segmented } from '../ui/fields.tsx';

const LANGUAGES = [
  ['js', 'JavaScript'],
  ['ts', 'TypeScript'],
  ['json', 'JSON'],
] as const;

const DEPTHS = [
  [3, '3 bits'],
  [2, '2 bits'],
  [1, '1 bit'],
  ['fewest', 'Fewest'],
] as const;

export function CodeSettings({ arts, options }: { arts: readonly Art[]; options: CodeOptions }) {
  const dataOnly = options.language === 'json';
  const toggle = (name: 'constants' | 'half' | 'sharedRows' | 'standalone', possible = true) => ({
    checked: options[name] && possible && !dataOnly,
    disabled: !possible || dataOnly,
    onChange: (checked: boolean) => setCodeOptions({ [name]: checked }),
  });
  const language = (
    <Segmented
      label="Language"
      value={options.language}
      options={LANGUAGES}
      onChange={(chosen) => setCodeOptions({ language: chosen })}
    />
  );

  if (options.format === 'xem') {
    return (
      <>
        {language}
        {!options.strict && (
          <Segmented
            label="Bits a pixel"
            value={options.bits}
            options={DEPTHS}
            onChange={(bits) => setCodeOptions({ bits })}
          />
        )}
        <Checkbox {...toggle('standalone')} hint="A drawSprite function that unpacks the data">
          With decoder
        </Checkbox>
        <Checkbox
          checked={options.strict}
          onChange={(strict) => setCodeOptions({ strict })}
          hint="Square, 3 bits and 3-digit colours, for xem’s own decoder"
        >
          Strict miniPixelArt
        </Checkbox>
      </>
    );
  }
  const symmetric = arts.some(({ sprite }) => symmetryOf(sprite));
  return (
    <>
      {language}
      {options.format !== 'grid' && (
        <Checkbox
          checked={options.format === 'engine'}
          onChange={(on) => setCodeOptions({ format: on ? 'engine' : 'game' })}
          hint="Imports the drawing code, instead of writing it out"
        >
          Use gridling/engine
        </Checkbox>
      )}
      <Checkbox {...toggle('constants')}>A constant per frame</Checkbox>
      <Checkbox {...toggle('sharedRows')}>Write shared rows once</Checkbox>
      <Checkbox
        {...toggle('half', symmetric)}
        hint={symmetric ? undefined : 'Needs every frame to be symmetric'}
      >
        Left half and a mirror helper
      </Checkbox>
      <Checkbox {...toggle('standalone', options.format !== 'engine')}>
        Standalone drawSprite
      </Checkbox>
    </>
  );
}
