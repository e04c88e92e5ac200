import type { Role } from '../../sdk/model/brands/roles.ts';
import { type Message, msg } from '../../sdk/model/messages/message.ts';

export const ROLE_TEXTS: Record<Role, { name: Message; detail: Message }> = {
  admin: {
    name: msg('site.role.admin', 'Admin'),
    detail: msg('site.role.adminDetail', 'Can do everything, and decides who is a member.'),
  },
  editor: {
    name: msg('site.role.editor', 'Editor'),
    detail: msg(
      'site.role.editorDetail',
      'Makes and publishes stories, playlists and promotions. Sees entries and reports.',
    ),
  },
  agent: {
    name: msg('site.role.agent', 'Agent'),
    detail: msg('site.role.agentDetail', 'Answers chats. Checks and redeems prizes.'),
  },
  viewer: {
    name: msg('site.role.viewer', 'Viewer'),
    detail: msg('site.role.viewerDetail', 'Sees reports, without anybody’s personal data.'),
  },
};

export const SUSPENSION_EFFECT: Message = msg(
  'site.owner.suspendedEffect',
  'A manager has suspended this brand. Its stories are off the air, and nobody can work on it until that is lifted.',
);

/** A word on somebody's place in a brand. */
export function standingIn({ role, suspended }: { role: Role; suspended?: boolean }): Message {
  return suspended ? msg('site.owner.suspendedTag', 'Suspended') : ROLE_TEXTS[role].name;
}
