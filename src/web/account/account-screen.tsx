import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { useUser } from '../api/session.ts';
import { MailSection } from '../mail/mail-section.tsx';
import { Page } from '../ui/page.tsx';
import { DevicesSection } from './devices-section.tsx';
import { LeavingSection } from './leaving-section.tsx';
import { ProfileSection } from './profile-section.tsx';

export default function AccountScreen(): ReactNode {
  const user = useUser();
  if (!user) return <Redirect href="/sign-in" replace />;
  const standing = user.isGuest ? 'You are playing as a guest.' : 'You are signed in.';
  return (
    <Page title={user.name} lead={user.isOwner ? `${standing} You host this table.` : standing} narrow>
      <ProfileSection user={user} />
      <MailSection user={user} />
      <DevicesSection />
      <LeavingSection user={user} />
    </Page>
  );
}
