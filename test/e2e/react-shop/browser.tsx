import { hydrateRoot } from 'react-dom/client';
import { defineWidgets } from 'storylens/widgets';
import { Shop } from './shop.tsx';

const hydrate = (props) => void hydrateRoot(document.querySelector('#shop'), <Shop {...props} />);

Object.assign(window, { hydrate, defineWidgets });
