/** A game's reference pages as sections, which can be listed, searched and found by rule id. */

import { lexer, type MarkedToken, type Tokens } from "marked";
import type { ReferencePage } from "../../generated/server";

export const RULE_ID = /\b([A-Z]{2}-(?:X\d+|\d+(?:\.\d+)?))\b/;

export interface Section {
  id: string;
  page: string;
  title: string;
  /** The page's title and introduction, as opposed to one of its chapters. */
  opening: boolean;
  blocks: MarkedToken[];
}

export function sectionsOf(pages: readonly ReferencePage[]): Section[] {
  const sections: Section[] = [];
  for (const { name, title, markdown } of pages) {
    const page = name.replace(/\.md$/, "");
    sections.push({ id: `page-${page}`, page, title, opening: true, blocks: [] });
    for (const block of lexer(markdown) as MarkedToken[]) {
      if (block.type !== "heading" || block.depth > 2) sections.at(-1)?.blocks.push(block);
      else if (block.depth === 2) {
        const id = `section-${sections.length}`;
        sections.push({ id, page, title: block.text, opening: false, blocks: [] });
      }
    }
  }
  return sections;
}

/** The id of the rule that a list item states. */
export function ruleOf(item: Tokens.ListItem): string | undefined {
  return new RegExp(`^\\*\\*${RULE_ID.source}\\*\\*`).exec(item.text)?.[1];
}

/** Where a rule stands. The id of a whole chapter gives its first rule. */
export function findRule(
  sections: readonly Section[],
  id: string,
): { section: Section; rule: string } | null {
  const wanted = id.trim().toUpperCase();
  for (const section of sections) {
    const items = section.blocks.flatMap((block) => (block.type === "list" ? block.items : []));
    const rule = items
      .map(ruleOf)
      .find((each) => each === wanted || each?.startsWith(`${wanted}.`));
    if (rule) return { section, rule };
  }
  return null;
}

function narrowed(block: MarkedToken, matches: (text: string) => boolean): MarkedToken[] {
  if (block.type === "list") {
    const items = block.items.filter((item) => matches(item.text));
    return items.length ? [{ ...block, items }] : [];
  }
  if (block.type === "table") {
    const rows = block.rows.filter((row) => matches(row.map((cell) => cell.text).join(" ")));
    return rows.length ? [{ ...block, rows }] : [];
  }
  return block.type !== "space" && matches(block.raw) ? [block] : [];
}

export function matcher(query: string): (text: string) => boolean {
  const words = query.toLowerCase().split(/\s+/);
  return (text) => words.every((word) => text.toLowerCase().includes(word));
}

/** The sections cut down to the rules, rows and paragraphs that have every word of the query. */
export function search(sections: readonly Section[], query: string): Section[] {
  const matches = matcher(query);
  return sections
    .map((section) =>
      !section.opening && matches(section.title)
        ? section
        : { ...section, blocks: section.blocks.flatMap((block) => narrowed(block, matches)) },
    )
    .filter((section) => section.blocks.length > 0);
}
