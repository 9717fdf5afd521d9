import '@xyflow/react/base.css';
import './styles/theme.css';
import './styles/shell.css';
import './styles/pages.css';
import './styles/graph.css';
import { createRoot } from 'react-dom/client';
import type { PageBlock } from '../src/page-data.ts';
import { Catalog } from './catalog/catalog.ts';
import { Search } from './catalog/search.ts';
import { App } from './shell/app.tsx';

const blocks = Array.from(
  document.querySelectorAll('script[type="application/json"]'),
  (element) => JSON.parse(element.textContent) as PageBlock,
);
const catalog = new Catalog(blocks);
createRoot(document.querySelector('#viewer')!).render(<App catalog={catalog} search={new Search(catalog.entities)} />);
