"""The effects as Chromium renders them, and at a table."""

import json
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from spaceport.games.trucker.components.tiles import TILES, make_part
from support.shell_page import button
from support.trucker.table import building, recordable
from tools.environment import node_home

pytestmark = pytest.mark.browser

WEB = Path(__file__).parents[2] / "web"
BUNDLE = """
    import { build } from 'vite';
    const lib = { entry: process.argv[1], formats: ['iife'], name: 'all' };
    const options = { configFile: false, logLevel: 'error', build: { write: false, lib } };
    const [made] = await build(options);
    console.log(made.output[0].code);
"""
RENDER = """async () => {
    const [rate, start, measured] = [48000, 0.05, {}];
    for (const [name, sound] of Object.entries(Object.assign({}, ...all.sets))) {
        const audio = new OfflineAudioContext(1, rate * 3, rate);
        all.synthesise(audio, sound, 1, start);
        const samples = (await audio.startRendering()).getChannelData(0).map(Math.abs);
        const [first, last] = [samples.findIndex(Boolean), samples.findLastIndex(Boolean)];
        const peak = (from, to) => samples.subarray(from, to).reduce((a, b) => Math.max(a, b));
        measured[name] = {
            begins: first / rate - start,
            ends: last / rate - start,
            peak: peak(),
            edges: Math.max(peak(first, first + 10), peak(last - 10, last + 1)),
        };
    }
    return measured;
}"""
COUNT_TONES = """
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { window.tones++; start.call(this, at) };
    window.AudioContext = class extends AudioContext {
        constructor() { super(); window.audio = this }
    };
"""


def test_every_sound_is_short_and_quiet_and_begins_and_ends_in_silence(page, tmp_path):
    files = [WEB / "src/ui/sounds.ts", *sorted(WEB.glob("src/games/*/sounds.ts"))]
    lines = [f"import * as f{at} from {json.dumps(str(it))};" for at, it in enumerate(files)]
    lines += [
        f"export const sets = [{', '.join(f'f{at}' for at in range(len(files)))}]",
        "    .flatMap(Object.values);",
        f"export {{ synthesise }} from {json.dumps(str(WEB / 'src/ui/synth.ts'))};",
    ]
    entry = tmp_path / "entry.js"
    entry.write_text("\n".join(lines), encoding="utf-8")
    command = [node_home() / "bin/node", "--input-type=module", "-e", BUNDLE, entry]
    page.add_script_tag(content=subprocess.check_output(command, cwd=WEB, text=True))

    measured = page.evaluate(RENDER)

    assert {"chime", "clamp", "tick", "dice", "hit", "launch", "count", "worker"} <= set(measured)
    for name, sound in measured.items():
        assert 0 <= sound["begins"] < sound["ends"] < 2, name
        assert 0.05 < sound["peak"] < 1 / 3, name
        assert sound["edges"] < 0.01, name


def test_my_own_tile_sounds_as_the_volume_says_and_not_in_a_hidden_tab(server, new_page, sit, shot):
    game = building(hourglass="180")
    yard = game.state.building
    tile = next(each for each in yard.face_down if TILES[each] == make_part("cabin", "2121"))
    yard.face_down.remove(tile)
    yard.face_up.append(tile)
    table, page = server.seat(recordable(game), ["human", "human"]), new_page()
    page.add_init_script(COUNT_TONES)
    sit(table, page, [0])
    slider = page.get_by_role("slider", name="Effects volume")
    button(page, "Menu").click()
    page.wait_for_function("() => window.audio?.state === 'running'")
    shot("volume", page)

    def tones_of(*moves):
        """Counted once the page has drawn the result of each move."""
        for move in moves:
            table.play(0, move)
            placed = page.locator('[data-square="7,6"][data-tile="cabin 2121"]')
            expect(placed).to_have_count(int(move.startswith("place")))
        return page.evaluate("() => { const heard = tones; tones = 0; return heard }")

    table.play(1, "draw", "place 7,8 0")
    expect(page.get_by_text("2 tiles", exact=True)).to_be_visible()
    assert tones_of(f"take {tile}") == 0
    assert tones_of("place 7,6 0") > 0
    slider.press("Home")
    expect(slider).to_have_attribute("aria-valuetext", "Off")
    assert tones_of("lift", "place 7,6 0") == 0
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    slider.press("End")
    assert tones_of("lift", "place 7,6 0") == 0
    page.reload()
    button(page, "Menu").click()
    expect(slider).to_have_value("100")
