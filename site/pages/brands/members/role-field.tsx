import { type ReactNode, useId } from 'react';
import { ROLES, type Role } from '../../../../sdk/model/brands/roles.ts';
import { useTranslate } from '../../../../widgets/ui/use-translate.ts';
import { ROLE_TEXTS } from '../../../owner/role-texts.ts';

export function RoleField({
  value,
  onChange,
}: {
  value: Role;
  onChange(role: Role): void;
}): ReactNode {
  const t = useTranslate();
  const group = useId();
  return (
    <fieldset className="role-field">
      <legend>{t('site.members.role', 'Role')}</legend>
      <div className="rows">
        {ROLES.map((role) => (
          <label key={role} className="setting">
            <input
              type="radio"
              name={group}
              checked={role === value}
              onChange={() => onChange(role)}
            />
            <span>
              <strong>{t(ROLE_TEXTS[role].name)}</strong>
              <span className="hint">{t(ROLE_TEXTS[role].detail)}</span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
