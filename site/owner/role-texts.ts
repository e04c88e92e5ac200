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
