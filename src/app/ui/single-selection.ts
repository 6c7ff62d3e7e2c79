import type { ListBoxProps } from 'react-aria-components';

/** Props for a list in which exactly one item is selected, and arrows move the selection. */
export function singleSelection(selected: string | undefined, select: (id: string) => void) {
  return {
    selectionMode: 'single',
    selectionBehavior: 'replace',
    disallowEmptySelection: true,
    selectedKeys: selected === undefined ? [] : [selected],
    onSelectionChange(keys) {
      const [key] = keys;
      if (key !== undefined) select(String(key));
    },
  } satisfies ListBoxProps<object>;
}
