import { createContext, useContext } from 'react';
import type { NamedSchemas } from '../../../sdk/model/reference/json-schema.ts';
import type { Subject } from './contents.ts';

/** The document, as the reference's pieces read it. */
export interface ShownReference {
  host: string;
  subjects: Subject[];
  schemas: NamedSchemas;
}

export const ReferenceContext = createContext<ShownReference>({
  host: '',
  subjects: [],
  schemas: {},
});

export function useReference(): ShownReference {
  return useContext(ReferenceContext);
}
