import type { CodeStyle } from '../../../formats/code-style.ts';
import { CODE_FORMATS, codeFormats, tabOf } from '../../../formats/code.ts';
import { chosenDialect, type CodeOptions } from '../../../formats/options.ts';
import { symmetryOf } from '../../../formats/symmetry.ts';
import type { Art } from '../../../model/types.ts';
import { current, projectOf, useDerived } from '../../core/state/current.ts';
import { setCodeOptions, usePreferences } from '../../core/state/preferences.ts';
import { Checkbox, Segmented } from '../../ui/fields.tsx';
import { artsToExport } from '../exporting/actions.ts';
import { DialectSettings } from './DialectSettings.tsx';
import { LanguageChoice } from './LanguageChoice.tsx';

const DEPTHS = [
  [3, '3 bits'],
  [2, '2 bits'],
  [1, '1 bit'],
  ['fewest', 'Fewest'],
] as const;

function exportedArts(): Art[] {
  const spriteId = current()?.spriteId ?? '';
  return artsToExport(projectOf(spriteId), spriteId, usePreferences.getState().wholeProject);
}

/** The options of the open tab. */
export function CodeSettings() {
  const options = usePreferences((preferences) => preferences.code);
  const dialect = chosenDialect(options);
  return (
    <>
      <LanguageChoice options={options} />
      {dialect ? (
        <DialectSettings dialect={dialect} options={options} />
      ) : (
        <ScriptSettings options={options} />
      )}
    </>
  );
}

/** An option of the tab that its chosen format does not take is greyed. */
function ScriptSettings({ options }: { options: CodeOptions }) {
  const { format, language, strict } = options;
  const tab = tabOf(format);
  const offers = (name: keyof CodeStyle) => CODE_FORMATS[tab].takes.includes(name);
  function toggle(name: 'constants' | 'half' | 'sharedRows' | 'standalone', suits = true) {
    const possible = suits && language !== 'json' && CODE_FORMATS[format].takes.includes(name);
    return {
      checked: options[name] && possible,
      disabled: !possible,
      onChange: (checked: boolean) => setCodeOptions({ [name]: checked }),
    };
  }
  const symmetric = useDerived(
    () => offers('half') && exportedArts().some(({ sprite }) => symmetryOf(sprite)),
  );
  const isPacked = offers('bits');
  return (
    <>
      {isPacked && !strict && (
        <Segmented
          label="Bits a pixel"
          value={options.bits}
          options={DEPTHS}
          onChange={(bits) => setCodeOptions({ bits })}
        />
      )}
      {codeFormats.map((other) => {
        const setting = CODE_FORMATS[other].settingOf;
        return (
          setting?.tab === tab && (
            <Checkbox
              key={other}
              checked={format === other}
              onChange={(on) => setCodeOptions({ format: on ? other : tab })}
              hint={setting.hint}
            >
              {setting.label}
            </Checkbox>
          )
        );
      })}
      {offers('constants') && <Checkbox {...toggle('constants')}>A constant per frame</Checkbox>}
      {offers('sharedRows') && (
        <Checkbox {...toggle('sharedRows')}>Write shared rows once</Checkbox>
      )}
      {offers('half') && (
        <Checkbox
          {...toggle('half', symmetric)}
          hint={symmetric ? undefined : 'Needs every frame to be symmetric'}
        >
          Left half and a mirror helper
        </Checkbox>
      )}
      {offers('standalone') && (
        <Checkbox
          {...toggle('standalone')}
          hint={isPacked ? 'A drawSprite function that unpacks the data' : undefined}
        >
          {isPacked ? 'With decoder' : 'Standalone drawSprite'}
        </Checkbox>
      )}
      {offers('strict') && (
        <Checkbox
          checked={strict}
          onChange={(on) => setCodeOptions({ strict: on })}
          hint="Square, 3 bits and 3-digit colours, for xem’s own decoder"
        >
          Strict miniPixelArt
        </Checkbox>
      )}
    </>
  );
}
