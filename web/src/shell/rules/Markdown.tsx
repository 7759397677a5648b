/** Markdown as elements. No text is ever parsed as HTML, and links lead only to the web. */

import type { MarkedToken, Token, Tokens } from "marked";
import { type ComponentChildren, h } from "preact";
import { RULE_ID, ruleOf } from "./sections";

const PROVENANCE = /(\((?:rulebook|house ruling|inferred|stand-in|unconfirmed)\b[^()]*\))/;

export interface RenderContext {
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

export function withRuleLinks(text: string, context: RenderContext): ComponentChildren {
  const link = (id: string) => (
    <button type="button" class="rules-id" onClick={() => context.goToRule(id)}>
      {id}
    </button>
  );
  const linked = (part: string) =>
    split(part, RULE_ID, link, (rest) => highlighted(rest, context.query));
  return split(text, PROVENANCE, (mark) => <small>{linked(mark)}</small>, linked);
}

function link({ href, tokens }: Tokens.Link, context: RenderContext): ComponentChildren {
  const words = draw(tokens, context);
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
    <button type="button" class="rules-id" onClick={() => context.goToPage(page)}>
      {words}
    </button>
  );
}

function listItem(item: Tokens.ListItem, context: RenderContext): ComponentChildren {
  const rule = ruleOf(item);
  if (!rule) return <li>{draw(item.tokens, context)}</li>;
  return (
    <li
      id={rule}
      class="rules-rule"
      tabindex={-1}
      aria-current={rule === context.marked ? "location" : undefined}
    >
      {draw(item.tokens, context)}
    </li>
  );
}

function table({ header, rows }: Tokens.Table, context: RenderContext): ComponentChildren {
  const row = (cells: Tokens.TableCell[]) =>
    h(
      "tr",
      null,
      ...cells.map((cell) =>
        h(cell.header && cell.text ? "th" : "td", null, draw(cell.tokens, context)),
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

function drawOne(token: MarkedToken, context: RenderContext): ComponentChildren {
  switch (token.type) {
    case "space":
    case "def":
      return null;
    case "heading":
      return <h4>{draw(token.tokens, context)}</h4>;
    case "paragraph":
      return <p>{draw(token.tokens, context)}</p>;
    case "blockquote":
    case "strong":
    case "em":
    case "del":
      return h(token.type, null, draw(token.tokens, context));
    case "br":
    case "hr":
      return h(token.type, null);
    case "list":
      return h(
        token.ordered ? "ol" : "ul",
        null,
        ...token.items.map((item) => listItem(item, context)),
      );
    case "table":
      return table(token, context);
    case "code":
      return <pre>{token.text}</pre>;
    case "codespan":
      return <code>{token.text}</code>;
    case "link":
      return link(token, context);
    case "text":
      return token.tokens ? draw(token.tokens, context) : withRuleLinks(token.text, context);
    case "escape":
      return token.text;
    default:
      return token.raw;
  }
}

function draw(tokens: readonly Token[], context: RenderContext): ComponentChildren {
  return tokens.map((token) => drawOne(token as MarkedToken, context));
}

export function Markdown({
  blocks,
  context,
}: {
  blocks: readonly Token[];
  context: RenderContext;
}) {
  return <>{draw(blocks, context)}</>;
}
