import type { ReactNode } from 'react';
import { ProfileForm } from './profile-form.tsx';
import { SubPage } from './sub-page.tsx';

export function Page(): ReactNode {
  return (
    <SubPage
      heading="Your address"
      lead="Where things can be posted to you. No site that you connect can see it."
    >
      {({ address }) => <ProfileForm field="address" saved={address} />}
    </SubPage>
  );
}
