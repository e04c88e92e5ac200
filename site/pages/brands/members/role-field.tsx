import './role-field.css';
import { type ReactNode, useId } from 'react';
import { ROLES, type Role } from '../../../../sdk/model/brands/roles.ts';
import type { Message } from '../../../../sdk/model/messages/message.ts';
import { useTranslate } from '../../../../widgets/ui/use-translate.ts';
import { ROLE_TEXTS } from '../../../owner/role-texts.ts';

interface RoleFieldProps {
  value: Role;
  /** In place of what is said of a member in that role. */
  details?: Partial<Record<Role, Message>>;
  onChange(role: Role): void;
}

export function RoleField({ value, details, onChange }: RoleFieldProps): ReactNode {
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
              <span className="hint">{t(details?.[role] ?? ROLE_TEXTS[role].detail)}</span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
