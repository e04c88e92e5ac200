import { AtSign, Bell, Gift, type IconNode, Link, Mail, MessageCircle, Phone } from 'lucide';
import type { TouchpointKind } from '../../sdk/model/touchpoint.ts';

export const ACTION_ICONS: Record<TouchpointKind | 'gift' | 'social', IconNode> = {
  link: Link,
  message: MessageCircle,
  reminder: Bell,
  call: Phone,
  email: Mail,
  gift: Gift,
  social: AtSign,
};
