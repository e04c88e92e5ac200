'use client';

import type { ReactNode } from 'react';

export default function LoadFailure(): ReactNode {
  return (
    <p role="alert">
      The story could not be loaded. Check that a Storylens server answers at STORYLENS_HOST.
    </p>
  );
}
