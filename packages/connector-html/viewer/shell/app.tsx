import { Moon, PanelLeft, Ship, Sun } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Catalog } from '../catalog/catalog.ts';
import type { Search } from '../catalog/search.ts';
import { EntityPage } from '../pages/entity-page.tsx';
import { Overview } from '../pages/overview.tsx';
import { useRoute } from './route.ts';
import { SearchBox } from './search-box.tsx';
import { Sidebar } from './sidebar.tsx';

export function App({ catalog, search }: { catalog: Catalog; search: Search }) {
  const route = useRoute(catalog);
  const entity = route.page === 'entity' ? route.entity : undefined;
  const { title, cutShort } = catalog.run;
  const [hasSidebar, setHasSidebar] = useState(() => matchMedia('(min-width: 900px)').matches);
  useEffect(() => {
    document.title = entity ? `${entity.title} · ${title}` : title;
  }, [entity, title]);

  return (
    <>
      <button className="skip" onClick={() => document.querySelector('main')?.focus()}>
        Skip to the content
      </button>
      <header className="masthead">
        <div>
          <button
            className="icon-button"
            aria-label="List of tables and assets"
            aria-expanded={hasSidebar}
            onClick={() => setHasSidebar(!hasSidebar)}
          >
            <PanelLeft size={16} />
          </button>
          <a className="brand" href="#overview">
            <Ship size={18} />
            <strong>metaferry</strong>
            <span>{title}</span>
          </a>
        </div>
        <SearchBox search={search} />
        <ThemeSwitch />
      </header>
      <div className="body">
        {hasSidebar && <Sidebar entities={catalog.entities} current={entity} />}
        <main tabIndex={-1}>
          {cutShort && (
            <p className="notice" role="alert">
              {cutShort}
            </p>
          )}
          {route.page === 'overview' && <Overview catalog={catalog} />}
          {route.page === 'entity' && (
            <EntityPage key={route.entity.key} catalog={catalog} entity={route.entity} view={route.view} />
          )}
          {route.page === 'missing' && <p className="waiting">This page has no “{route.address}”. Try the search.</p>}
        </main>
      </div>
    </>
  );
}

function ThemeSwitch() {
  const [isDark, setIsDark] = useState(() => matchMedia('(prefers-color-scheme: dark)').matches);
  const flip = () => {
    document.documentElement.dataset.theme = isDark ? 'light' : 'dark';
    setIsDark(!isDark);
  };
  return (
    <button className="icon-button" aria-label={isDark ? 'Use light colours' : 'Use dark colours'} onClick={flip}>
      {isDark ? <Sun size={16} /> : <Moon size={16} />}
    </button>
  );
}
