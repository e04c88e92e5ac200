import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { SelectField } from '../../ui/select-field.tsx';
import type { Editor } from '../editor.ts';

export function CategoryField({ editor: { draft, setting } }: { editor: Editor }): ReactNode {
  const { categories, isManager } = setting;
  const { fields, story } = useStore(draft.$state);
  const offered = categories.filter(
    ({ id, closed }) => !closed || isManager || id === story?.categoryId,
  );
  if (offered.length === 0) return null;

  return (
    <SelectField
      label="Category"
      value={offered.some(({ id }) => id === fields.categoryId) ? fields.categoryId : ''}
      options={[
        ['', 'None'],
        ...offered.map(({ id, name, closed }): [string, string] => [
          id,
          closed ? `${name} (closed)` : name,
        ]),
      ]}
      onChange={(categoryId) => draft.change({ categoryId })}
    />
  );
}
