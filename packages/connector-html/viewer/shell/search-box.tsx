import { Search as SearchIcon } from 'lucide-react';
import { type KeyboardEvent, useEffect, useMemo, useRef, useState } from 'react';
import { columnKey } from '../catalog/catalog.ts';
import type { Hit, Search } from '../catalog/search.ts';
import { keepInView } from './keep-in-view.ts';
import { KindIcon, kindLabel } from './kinds.tsx';
import { go, hrefOf } from './route.ts';
import { number } from './wording.ts';

const SHOWN = 40;
const MOVES: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

const hrefOfHit = ({ entity, column }: Hit) => hrefOf(entity, { column: column && columnKey(column) });

export function SearchBox({ search }: { search: Search }) {
  const input = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const { hits, total } = useMemo(() => search.find(query, SHOWN), [search, query]);
  const isOpen = query.trim() !== '';

  useEffect(() => {
    const focusOnSlash = (event: globalThis.KeyboardEvent) => {
      if (event.key !== '/' || event.target === input.current) return;
      event.preventDefault();
      input.current?.focus();
    };
    addEventListener('keydown', focusOnSlash);
    return () => removeEventListener('keydown', focusOnSlash);
  }, []);

  const type = (text: string) => {
    setQuery(text);
    setActive(0);
  };
  const close = () => {
    type('');
    document.querySelector('main')?.focus();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const move = MOVES[event.key];
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') close();
    else if (event.key === 'Enter' && hits[active]) {
      go(hrefOfHit(hits[active]));
      close();
    } else if (move && hits.length > 0) {
      event.preventDefault();
      setActive((active + move + hits.length) % hits.length);
    }
  };

  return (
    <search className="search">
      <SearchIcon size={15} />
      <input
        ref={input}
        role="combobox"
        aria-label="Search"
        aria-controls="hits"
        aria-expanded={isOpen}
        aria-activedescendant={hits[active] && `hit-${active}`}
        placeholder="Search tables, columns and assets"
        autoComplete="off"
        spellCheck={false}
        value={query}
        onChange={(event) => type(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <kbd>/</kbd>
      {isOpen && (
        <div className="hits">
          <div id="hits" role="listbox" aria-label="Matches" tabIndex={-1}>
            {hits.map((hit, index) => (
              <a
                key={hrefOfHit(hit)}
                id={`hit-${index}`}
                ref={index === active ? keepInView : undefined}
                role="option"
                aria-selected={index === active}
                tabIndex={-1}
                href={hrefOfHit(hit)}
                onClick={close}
              >
                <HitSummary {...hit} />
              </a>
            ))}
          </div>
          <output>
            {total === 0 ? 'Nothing matches' : `${total > SHOWN ? `The first ${SHOWN} of ` : ''}${number(total)} found`}
          </output>
        </div>
      )}
    </search>
  );
}

function HitSummary({ entity, column }: Hit) {
  return (
    <>
      <KindIcon kind={column ? 'column' : entity.kind} boxed />
      <span className="stacked">
        <strong>{column ? columnKey(column) : entity.title}</strong>
        <small>
          {[column ? entity.address : entity.place, (column ?? entity).description].filter(Boolean).join(' · ')}
        </small>
      </span>
      <small>{column ? column.dataType : kindLabel(entity.kind)}</small>
    </>
  );
}
