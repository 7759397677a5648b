/** Markdown as elements. No text is ever parsed as HTML, and links lead only to the web. */

import type { MarkedToken, Token, Tokens } from "marked";
import { type ComponentChildren, h } from "preact";
import { RULE_ID, ruleOf } from "./sections";

const PROVENANCE = /(\((?:rulebook|house ruling|inferred|stand-in|unconfirmed)\b[^()]*\))/;

export interface Reader {
  /** The rule to point out. */
  marked?: string;
  /** Words to highlight. */
  query: string;
  goToRule(id: string): void;
  goToPage(name: string): void;
}

/** Splits text at a pattern with one group, and draws what matched and what did not. */
function split(
  text: string,
  pattern: RegExp,
  match: (part: string) => ComponentChildren,
  rest: (part: string) => ComponentChildren,
): ComponentChildren {
  return text.split(pattern).map((part, index) => (index % 2 ? match : rest)(part));
}

function highlighted(text: string, query: string): ComponentChildren {
  if (!query) return text;
  const words = query.split(/\s+/).map((word) => word.replace(/[^\w]/g, "\\$&"));
  return split(
    text,
    new RegExp(`(${words.join("|")})`, "i"),
    (word) => <mark>{word}</mark>,
    (rest) => rest,
  );
}

export function prose(text: string, reader: Reader): ComponentChildren {
  const link = (id: string) => (
    <button type="button" class="rules-id" onClick={() => reader.goToRule(id)}>
      {id}
    </button>
  );
  const linked = (part: string) =>
    split(part, RULE_ID, link, (rest) => highlighted(rest, reader.query));
  return split(text, PROVENANCE, (mark) => <small>{linked(mark)}</small>, linked);
}

function link({ href, tokens }: Tokens.Link, reader: Reader): ComponentChildren {
  const words = draw(tokens, reader);
  if (/^https?:\/\//.test(href)) {
    return (
      <a href={href} target="_blank" rel="noreferrer">
        {words}
      </a>
    );
  }
  const page = /^([\w-]+)\.md\b/.exec(href)?.[1];
  if (!page) return words;
  return (
    <button type="button" class="rules-id" onClick={() => reader.goToPage(page)}>
      {words}
    </button>
  );
}

function listItem(item: Tokens.ListItem, reader: Reader): ComponentChildren {
  const rule = ruleOf(item);
  if (!rule) return <li>{draw(item.tokens, reader)}</li>;
  return (
    <li
      id={rule}
      class="rules-rule"
      tabindex={-1}
      aria-current={rule === reader.marked ? "location" : undefined}
    >
      {draw(item.tokens, reader)}
    </li>
  );
}

function table({ header, rows }: Tokens.Table, reader: Reader): ComponentChildren {
  const row = (cells: Tokens.TableCell[]) =>
    h(
      "tr",
      null,
      ...cells.map((cell) =>
        h(cell.header && cell.text ? "th" : "td", null, draw(cell.tokens, reader)),
      ),
    );
  return (
    <div class="rules-table">
      <table>
        <thead>{row(header)}</thead>
        <tbody>{rows.map(row)}</tbody>
      </table>
    </div>
  );
}

function drawOne(token: MarkedToken, reader: Reader): ComponentChildren {
  switch (token.type) {
    case "space":
    case "def":
      return null;
    case "heading":
      return <h4>{draw(token.tokens, reader)}</h4>;
    case "paragraph":
      return <p>{draw(token.tokens, reader)}</p>;
    case "blockquote":
    case "strong":
    case "em":
    case "del":
      return h(token.type, null, draw(token.tokens, reader));
    case "br":
    case "hr":
      return h(token.type, null);
    case "list":
      return h(
        token.ordered ? "ol" : "ul",
        null,
        ...token.items.map((item) => listItem(item, reader)),
      );
    case "table":
      return table(token, reader);
    case "code":
      return <pre>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "link":
      return link(token, reader);
    case "text":
      return token.tokens ? draw(token.tokens, reader) : prose(token.text, reader);
    case "escape":
      return token.text;
    default:
      return token.raw;
  }
}

function draw(tokens: readonly Token[], reader: Reader): ComponentChildren {
  return tokens.map((token) => drawOne(token as MarkedToken, reader));
}

export function Markdown({ blocks, reader }: { blocks: readonly Token[]; reader: Reader }) {
  return <>{draw(blocks, reader)}</>;
}
