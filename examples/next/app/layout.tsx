import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import './campaign.css';

export const metadata: Metadata = { title: 'Storylens in Next.js', icons: 'data:,' };

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <main>{children}</main>
      </body>
    </html>
  );
}
