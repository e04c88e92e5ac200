import { Clapperboard, CodeXml, ImagePlus } from 'lucide';
import type { ReactNode } from 'react';
import { Icon } from '../../../widgets/ui/icon.tsx';

const STEPS = [
  {
    icon: ImagePlus,
    name: 'Start with a poster',
    text: 'Your artwork, or a photo of the one in your window.',
  },
  {
    icon: Clapperboard,
    name: 'Add a video',
    text: 'Straight from your phone, with pictures and captions if you like.',
  },
  {
    icon: CodeXml,
    name: 'Play it anywhere',
    text: 'Send the link, or paste the snippet into your own site.',
  },
];

export function HowItWorks(): ReactNode {
  return (
    <section className="stack">
      <h2>How it works</h2>
      <ol className="how">
        {STEPS.map(({ icon, name, text }) => (
          <li key={name}>
            <Icon of={icon} size={22} />
            <h3>{name}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}
