import { appearanceOf } from '../../model/appearance.ts';
import type { Art } from '../../model/types.ts';
import { type Role, SCENE_LIMITS } from '../../stage/scene.ts';
import { commit, commitGesture, type Edit, preview } from '../state/transaction.ts';
import { ColourButton } from '../ui/ColourButton.tsx';
import { Checkbox, Labelled, NumberField, Segmented, Select, Slider } from '../ui/fields.tsx';

const PLACES = [
  [false, 'Ground'],
  [true, 'Air'],
] as const;

const ELITE_INK = '#ffd23f';

interface Props {
  readonly role: Role;
  readonly art: Art;
  readonly edit: (change: Partial<Role>) => Edit;
}

export function RoleSettings({ role, art, edit }: Props) {
  const { variants, clips } = art.sprite;
  const variant = variants.find(({ name }) => name === role.variant);
  const { look } = appearanceOf(art, variant);
  const outline = role.outline === undefined ? look.outline : role.outline;
  const set = (change: Partial<Role>) => commit(edit(change));
  const named = (label: 'Variant' | 'Clip', none: string, items: readonly { name: string }[]) => {
    const field = label === 'Variant' ? 'variant' : 'clip';
    const options = [[undefined, none] as const, ...items.map(({ name }) => [name, name] as const)];
    return (
      items.length > 0 && (
        <Labelled label={label}>
          <Select
            label={label}
            value={role[field]}
            options={options}
            onChange={(name) => set({ [field]: name })}
          />
        </Labelled>
      )
    );
  };
  return (
    <>
      <Segmented label="Where" value={role.air} options={PLACES} onChange={(air) => set({ air })} />
      {named('Variant', 'original', variants)}
      {named('Clip', 'all frames', clips)}
      <Labelled label="Speed">
        <NumberField
          value={role.speed}
          min={0}
          max={SCENE_LIMITS.speed}
          onCommit={(speed) => set({ speed })}
        />
      </Labelled>
      <Labelled label="Phase">
        <NumberField
          value={role.phase}
          min={0}
          max={60}
          step="any"
          onCommit={(phase) => set({ phase })}
        />
      </Labelled>
      <Labelled label="Scale">
        <NumberField
          value={role.scale ?? look.scale}
          min={1}
          max={SCENE_LIMITS.scale}
          onCommit={(scale) => set({ scale })}
        />
      </Labelled>
      <Labelled label="Alpha">
        <Slider
          min={0}
          max={1}
          step={0.05}
          value={role.alpha ?? look.alpha}
          onChange={(alpha) => preview(edit({ alpha }))}
          onChangeEnd={commitGesture}
        />
      </Labelled>
      <div className="labelled">
        <Checkbox
          checked={outline !== null}
          onChange={(on) => set({ outline: on ? (look.outline ?? ELITE_INK) : null })}
        >
          Outline
        </Checkbox>
        <ColourButton
          label="Outline colour"
          colour={outline ?? ELITE_INK}
          onChange={(ink) => preview(edit({ outline: ink }))}
          onChangeEnd={commitGesture}
        />
      </div>
    </>
  );
}
