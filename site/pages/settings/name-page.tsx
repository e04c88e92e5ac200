import type { ReactNode } from 'react';
import { ProfileForm } from './profile-form.tsx';
import { SubPage } from './sub-page.tsx';

export function Page(): ReactNode {
  return (
    <SubPage heading="Your name" lead="Other people see it. Sites see it only if you let them.">
      {({ name }) => <ProfileForm field="name" saved={name} />}
    </SubPage>
  );
}
