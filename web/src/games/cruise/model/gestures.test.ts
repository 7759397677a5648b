import { describe, expect, it } from "vitest";
import { fakeTable } from "../../../testing/fakeTable";
import type { CruiseCatalogue, CruiseOffer, CruiseView } from "../generated/views";
import { createGestures, onlyAnswer } from "./gestures";

const FREE = /^(play|spend|cash-in|rent|reset)/;

const offered = (...moves: string[]): CruiseOffer[] =>
  moves.map((move) => ({
    move,
    label: move,
    free: FREE.test(move),
    cost: {},
    gain: {},
    short: false,
  }));

function tableOffering(...moves: string[]) {
  const blocked = { "build casino ship1": { cause: "Too dear.", rule: "GC-1.11" } };
  const view = { seat: 0, prompt: null, blocked } as unknown as CruiseView;
  const table = fakeTable({ view, catalogue: {} as CruiseCatalogue, offers: offered(...moves) });
  const gestures = createGestures(table);
  const touch = (...spots: string[]) => {
    for (const spot of spots) gestures.touch(spot, document.body);
  };
  return { table, gestures, touch };
}

describe("a gesture", () => {
  it("plays as soon as only one move is left", () => {
    const { table, touch } = tableOffering("build arcade ship1", "build karaoke ship2");
    touch("blueprint:arcade");
    expect(table.played).toEqual(["build arcade ship1"]);
  });

  it("takes a row and an area in either order", () => {
    const { table, touch } = tableOffering("develop food T1", "develop fuel T1", "develop food T2");
    touch("area:T1");
    expect(table.played).toEqual([]);
    touch("row:fuel");
    expect(table.played).toEqual(["develop fuel T1"]);
  });

  it("waits while more could be taken, and can stop short", () => {
    const { table, gestures, touch } = tableOffering("draw 1 food", "draw 2 food", "draw 1 fuel");
    touch("tank:food");
    expect(gestures.ahead.value.made.map(({ move }) => move)).toEqual(["draw 1 food"]);
    touch("tank:food");
    expect(table.played).toEqual(["draw 2 food"]);
  });

  it("asks before a free move, even the only one of its spot", () => {
    const { table, gestures, touch } = tableOffering("spend pivot", "end");
    touch("card:pivot");
    expect(table.played).toEqual([]);
    expect(gestures.menuAt.value).toBe(document.body);
  });

  it("lets go of a spot touched twice, and starts again from another", () => {
    const builds = ["arcade", "karaoke"].flatMap((id) => [
      `build ${id} ship1`,
      `build ${id} ship2`,
    ]);
    const { gestures, touch } = tableOffering(...builds);
    touch("blueprint:arcade", "blueprint:karaoke");
    expect(gestures.touched.value).toEqual(["blueprint:karaoke"]);
    touch("blueprint:karaoke");
    expect(gestures.touched.value).toEqual([]);
  });

  it("keeps a pile of picks when one resource has run out", () => {
    const { gestures, touch } = tableOffering("draw 2 food", "draw 2 food 1 fuel");
    touch("tank:food", "tank:food", "tank:food");
    expect(gestures.touched.value).toEqual(["tank:food", "tank:food"]);
  });

  it("is forgotten when the offers change", () => {
    const { table, gestures, touch } = tableOffering("build arcade ship1", "build arcade ship2");
    touch("blueprint:arcade");
    table.offers.value = offered("end");
    expect(gestures.touched.value).toEqual([]);
  });

  it("finds the engine's reason at the spot of a move that is not offered", () => {
    expect(tableOffering("done").gestures.reasonAt("blueprint:casino")?.cause).toBe("Too dear.");
  });
});

describe("a question with one answer", () => {
  it("is answered", () => {
    expect(onlyAnswer("hire", offered("hire tower", "reset"))?.move).toBe("hire tower");
  });

  it("is asked if a card could change it", () => {
    expect(onlyAnswer("hire", offered("hire tower", "play hiring-bonus"))).toBeUndefined();
  });

  it("is asked if a payment could be made by other means", () => {
    expect(onlyAnswer("payment", offered("pay 5 money", "spend pivot"))).toBeUndefined();
  });

  it("never ends the turn", () => {
    expect(onlyAnswer("end-turn", offered("end"))).toBeUndefined();
  });
});
