import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Gallery, GalleryItem } from "../../contract/gallery";
import type { ReferencePage } from "../../generated/server";
import { Icon } from "../../ui/Icon";
import { GalleryItems } from "./GalleryItems";
import { searchGallery } from "./gallery";
import { Markdown, type RenderContext } from "./Markdown";
import { findRule, type Section, search, sectionsOf } from "./sections";

/** `anchor` is the id of a section or a rule on that page. */
interface Place {
  page: string;
  anchor: string;
}

const placeOf = (section: Section): Place => ({ page: section.page, anchor: section.id });

const GALLERY = "gallery";
const ITEMS_SHOWN_AT_FIRST = 6;

/** A page with a chapter for each kind of component. */
function galleryPage(items: readonly GalleryItem[]): Section[] {
  const kinds = [...new Set(items.map(({ kind }) => kind))];
  return (kinds.length ? ["Components in pictures", ...kinds] : []).map((title, place) => ({
    id: `${GALLERY}-${place}`,
    page: GALLERY,
    title,
    opening: place === 0,
    blocks: [],
  }));
}

interface Props {
  pages: ReferencePage[];
  gallery?: Gallery;
  rule?: string;
}

/** The reference, with its contents and search. It opens at `rule`, if one is given. */
export function Reference({ pages, gallery, rule }: Props) {
  const items = gallery?.items ?? [];
  const sections = useMemo(() => [...sectionsOf(pages), ...galleryPage(items)], [pages, gallery]);
  const placeOfRule = (id: string): Place | undefined => {
    const found = findRule(sections, id);
    return found ? { page: found.section.page, anchor: found.rule } : undefined;
  };
  const [visited, setVisited] = useState(() => {
    const start = (rule && placeOfRule(rule)) || (sections[0] && placeOf(sections[0]));
    return start ? [start] : [];
  });
  const [typed, setTyped] = useState(rule && !placeOfRule(rule) ? rule : "");
  const [listing, setListing] = useState(false);
  const text = useRef<HTMLElement>(null);
  const place = visited.at(-1);
  const query = typed.trim();

  useLayoutEffect(() => {
    const target = query || !place ? null : document.getElementById(place.anchor);
    if (target) target.scrollIntoView({ block: target.matches("li") ? "center" : "start" });
    else text.current?.scrollTo(0, 0);
    if (!document.activeElement?.matches("input")) target?.focus({ preventScroll: true });
  }, [place, query]);

  function go(to: Place | undefined) {
    if (!to) return;
    // Going back should return to the rule whose link was followed.
    const from = !query && document.activeElement?.closest(".rules-rule")?.id;
    setVisited(
      place && from ? [...visited.slice(0, -1), { ...place, anchor: from }, to] : [...visited, to],
    );
    setTyped("");
    setListing(false);
  }

  const context: RenderContext = {
    marked: place?.anchor,
    query,
    goToRule: (id) => go(placeOfRule(id)),
    goToPage: (page) => go(sections.filter((each) => each.page === page).map(placeOf)[0]),
  };
  const onPage = sections.filter((each) => each.page === place?.page);
  const shown = query ? search(sections, query) : onPage;
  const found = query ? searchGallery(items, query) : [];
  const contents = [
    ...sections.filter((each) => each.opening),
    ...onPage.filter((each) => !each.opening),
  ];

  return (
    <>
      <form
        class="rules-search"
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          context.goToRule(query);
        }}
      >
        <button
          type="button"
          class="btn rules-toggle"
          aria-expanded={listing}
          onClick={() => setListing(!listing)}
        >
          Contents
        </button>
        <input
          class="ui-input"
          type="search"
          aria-label="Search the rules"
          placeholder="Search by word or rule id"
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setListing(false);
          }}
        />
        {visited.length > 1 && (
          <button
            type="button"
            class="btn"
            onClick={() => {
              setVisited(visited.slice(0, -1));
              setTyped("");
            }}
          >
            <Icon name="undo" />
            Back
          </button>
        )}
      </form>
      <nav class={`rules-contents ${listing ? "open" : ""}`} aria-label="Contents">
        {contents.map((section) => (
          <button
            key={section.id}
            type="button"
            class={section.opening ? "opening" : ""}
            aria-pressed={section.opening ? section.page === place?.page : undefined}
            onClick={() => go(placeOf(section))}
          >
            {section.title}
          </button>
        ))}
      </nav>
      <article ref={text} class="rules-text">
        {gallery?.shared}
        {shown.length + found.length === 0 && (
          <p role="status">Nothing in the rules matches “{query}”.</p>
        )}
        {found.length > 0 && (
          <section aria-label="Components">
            <GalleryItems key={query} items={found} context={context} few={ITEMS_SHOWN_AT_FIRST} />
          </section>
        )}
        {shown.map((section) => (
          <section key={section.id} id={section.id} tabindex={-1}>
            <h3 class={section.opening ? "opening" : ""}>{section.title}</h3>
            <Markdown blocks={section.blocks} context={context} />
            {section.page === GALLERY && (
              <GalleryItems
                items={items.filter(({ kind }) => kind === section.title)}
                context={context}
              />
            )}
          </section>
        ))}
      </article>
    </>
  );
}
