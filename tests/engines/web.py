#!/usr/bin/env python3
"""Opens exported pages from the disk in Chromium, and uses them as a visitor would.

Usage: web.py PROGRAMS [TEST...], where PROGRAMS is the folder of diorama-cli. Screenshots go to PROGRAMS/../web.
"""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

from chromium import Chromium

PROGRAMS = Path(sys.argv[1]).resolve()
DUNGEON = Path(__file__).resolve().parents[2] / "examples" / "dungeon.diorama"
HOSTILE = "</script></title><img src=x onerror=\"window.ran=1\"><script>window.ran=1</script><!--{{glb}}"
NORTH, SOUTH, EAST, STILL = [0, 0, -3], [0, 0, 3], [3, 0, 0], [0, 0, 0]


def box(key: int, position: list[float], size: list[float], **fields: Any) -> dict[str, Any]:
    return {"key": key, "kind": "box", "position": position, "size": size, **fields}


class PageTest(unittest.TestCase):
    folder: Path
    browser: Chromium

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.browser = Chromium(cls.folder / "profile")
        cls.addClassCleanup(cls.browser.close)

    def tearDown(self) -> None:
        self.assertEqual(self.browser.requests(), [self.page.as_uri()])
        self.assertEqual(self.browser.errors(), [])

    def export(self, scene: Path | list[dict[str, Any]], *flags: str, language: str = "en") -> Path:
        self.page = self.folder / f"{self.id().split('.')[-1]}.html"
        if isinstance(scene, list):
            nodes, scene = scene, self.page.with_suffix(".diorama")
            scene.write_text(json.dumps({"format": "diorama", "version": 2, "nodes": nodes}))
        homes = {f"XDG_{kind}_HOME": str(self.folder / kind) for kind in ("DATA", "CONFIG", "CACHE")}
        subprocess.run([PROGRAMS / "diorama-cli", "convert", *flags, scene, self.page], check=True,
                       env={**os.environ, **homes, "LANGUAGE": language, "LC_ALL": "C.UTF-8"})
        return self.page

    def visit(self, scene: Path | list[dict[str, Any]], *flags: str) -> None:
        self.browser.open(self.export(scene, *flags))
        self.browser.wait_for("window.diorama?.size")

    def text(self, name: str) -> Any:
        return self.browser.value(f"element('{name}').innerText")

    def screenshot(self, name: str) -> None:
        (PROGRAMS.parent / "web").mkdir(exist_ok=True)
        self.browser.screenshot(PROGRAMS.parent / "web" / f"{name}.png")

    def pixel_of(self, point: list[float]) -> Any:
        return self.browser.value(f"""(({{x, y}}) => [(1 + x) / 2 * innerWidth, (1 - y) / 2 * innerHeight])(
            new THREE.Vector3(...{point}).project(diorama.camera))""")

    def color_at(self, point: list[float]) -> Any:
        x, y = self.pixel_of(point)
        return self.browser.value(f"""{{
            diorama.draw();
            const [gl, color] = [diorama.renderer.getContext(), new Uint8Array(4)];
            gl.readPixels({int(x)}, innerHeight - {int(y)}, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, color);
            [...color.slice(0, 3)];
        }}""")

    def walk(self, start: list[float], velocity: list[int], seconds: float, jumps: bool = False) -> Any:
        """Where the feet end up. It takes the walker's own steps, so the machine's speed does not matter."""
        return self.browser.value(f"""{{
            const walker = diorama.walker;
            walker.startAt(new THREE.Vector3(...{start}));
            walker.advance(0.1, new THREE.Vector3());
            walker.advance(0.01, new THREE.Vector3(), {json.dumps(jumps)});
            walker.advance({seconds}, new THREE.Vector3(...{velocity}));
            walker.feet.toArray();
        }}""")

    def assert_near(self, found: list[float], expected: list[float], within: float = 0.02) -> None:
        self.assertLessEqual(max(abs(one - other) for one, other in zip(found, expected)), within, (found, expected))

    def test_example(self) -> None:
        self.visit(DUNGEON)
        self.screenshot("orbit")
        for check in (self.check_read_back, self.check_clicks, self.check_rooms, self.check_keys):
            with self.subTest(check.__name__):
                check()

    def check_read_back(self) -> None:
        found = self.browser.value("""Object.fromEntries(diorama.level.nodes.filter(node => node.game.type).map(node =>
            [node.name, [node.game.type, node.position.toArray().map(number => Number(number.toFixed(3))),
                         Object.fromEntries(Object.entries(node.values).map(([name, value]) =>
                             [name, diorama.level.targetOf(value)?.name ?? value]))]]))""")
        self.assertEqual(found, {
            "Start": ["Spawn", [0, 0, 8.5], {"team": "heroes"}],
            "Guard": ["Enemy", [-3, 0, 2.5], {"health": 100, "speed": 1.5, "weapon": "sword", "route": "Patrol"}],
            "Archer": ["Enemy", [5.5, 0, 0], {"health": 60, "speed": 1.5, "weapon": "bow", "route": "Patrol"}],
            "Brute": ["Enemy", [-2, 0, -2], {"health": 250, "speed": 0.8, "weapon": "club", "route": "Patrol"}],
            "Vault Door": ["Door", [0, 2.1, -6.2], {"locked": True, "seconds": 1}],
            "Door Trigger": ["Trigger", [0, 1.9, -5.2],
                             {"opens": "Vault Door", "once": True, "message": "The vault creaks open."}],
        })
        game = self.browser.value("Object.fromEntries(diorama.level.nodes.map(node => [node.name, node.game]))")
        self.assertEqual(game["Door Trigger"]["volume"], {"form": "box", "size": [3, 2, 1.4], "centre": [0, 0, 0]})
        corners = [[x, y, z] for x, y, z in game["Patrol"]["route"]["points"] if abs(x) == 5.5 and z in (2.5, -2)]
        self.assertEqual(corners, [[-5.5, 0, 2.5], [5.5, 0, 2.5], [5.5, 0, -2], [-5.5, 0, -2]])
        self.assertTrue(game["Patrol"]["route"]["closed"])
        self.assertEqual([game[name].get("collision") for name in ("Hall Floor", "Vault Door", "Carpet")],
                         ["convex", "box", None])

    def check_clicks(self) -> None:
        self.browser.click("[...element('labels').children].find(label => label.textContent === 'Door Trigger')")
        self.assertEqual(self.text("detailsType"), "Trigger")
        self.assertEqual(self.text("detailsValues").splitlines(),
                         ["opens", "Vault Door", "once", "yes", "message", "The vault creaks open."])
        self.screenshot("values")
        self.browser.click("element('detailsValues').querySelector('button')")
        self.assertEqual(self.text("detailsValues").split(), ["locked", "yes", "seconds", "1"])
        self.browser.click("element('closeDetails')")
        self.browser.click("element('markers')")
        self.assertTrue(self.browser.value("element('labels').hidden && !diorama.overlay.group.visible"))
        self.browser.click_at(*self.pixel_of([-3.5, 3.2, 1]))
        self.assertEqual(self.text("detailsName"), "Capital")
        self.browser.click("element('closeDetails')")
        self.browser.click("element('markers')")

    def check_rooms(self) -> None:
        # The south wall's face is at z = 4.4, and the shut door's at z = -6.12. The body's radius is 0.25.
        self.assert_near(self.walk([-1.5, 0, 8], NORTH, 3), [-1.5, 0, 4.65])
        self.assert_near(self.walk([0, 0, 8], NORTH, 2), [0, 0, 2])
        self.assert_near(self.walk([0, 0, 8], NORTH, 6), [0, 0.9, -5.87])
        self.assert_near(self.walk([0, 0.9, -5], SOUTH, 1), [0, 0, -2])
        self.assert_near(self.walk([0, 3, -8], STILL, 2), [0, 0.9, -8])
        # Onto a pillar's base, and up to its shaft of radius 0.35.
        self.assert_near(self.walk([0, 0, 1], EAST, 2), [2.9, 0.3, 1])
        # The heap of gold has no collision.
        self.assert_near(self.walk([1.6, 0.9, -8], NORTH, 2), [1.6, 0.9, -10.75])

    def check_keys(self) -> None:
        self.browser.click("element('walk')")
        self.browser.wait_for("diorama.walker.isStanding && diorama.camera.position.y < 2")
        self.assert_near(self.browser.value("diorama.camera.position.toArray()"), [0, 1.67, 8.5])
        self.screenshot("walk")
        self.browser.key("keyDown", "KeyW")
        self.browser.wait_for("diorama.walker.feet.z < 8.3")
        self.browser.key("keyUp", "KeyW")
        self.browser.value("document.exitPointerLock()")
        self.browser.wait_for("!document.pointerLockElement")
        self.drag()
        self.browser.wait_for("diorama.walking.look.y < -0.2")

    def drag(self) -> None:
        self.browser.mouse("mousePressed", 100, 300)
        self.browser.mouse("mouseMoved", 200, 300)
        self.browser.mouse("mouseReleased", 200, 300)

    def test_with_no_collision_what_is_seen_stops_a_walker(self) -> None:
        self.visit([
            box(1, [0, 0.5, 0], [40, 1, 40]),
            # Doors that are just large enough, too narrow, and too low.
            box(2, [0, 2.5, -2], [12, 3, 0.2]),
            box(3, [0, -0.6, 0], [0.5, 1.8, 1], parent=2, cut=True),
            box(4, [2, -0.5, 0], [0.3, 2, 1], parent=2, cut=True),
            box(5, [4, -0.7, 0], [1, 1.6, 1], parent=2, cut=True),
            box(6, [10, 1.35, -4], [2, 0.7, 6], scale=[-1, 1, 1]),
            # Slopes of 45 and 63 degrees.
            box(7, [-10, 2, -2], [2, 2, 2], kind="wedge"),
            box(8, [-14, 3, -2], [2, 4, 2], kind="wedge"),
        ])
        self.assert_near(self.walk([0, 30, 0], STILL, 4), [0, 1, 0])
        self.assert_near(self.walk([0, 1, 0], NORTH, 2), [0, 1, -6])
        self.assert_near(self.walk([2, 1, 0], NORTH, 2), [2, 1, -1.7])
        self.assert_near(self.walk([4, 1, 0], NORTH, 2), [4, 1, -1.65])
        self.assert_near(self.walk([10, 1, 0], NORTH, 1), [10, 1, -0.75])
        self.assert_near(self.walk([10, 1, 0], NORTH, 1, jumps=True), [10, 1.7, -3], 0.1)
        self.assert_near(self.walk([-10, 1, 0], NORTH, 2 / 3), [-10, 2.21, -2])
        self.assert_near(self.walk([-14, 1, 0], NORTH, 2), [-14, 1, -0.93])
        # Off the edge, the grid is the floor.
        self.assert_near(self.walk([19, 1, 0], EAST, 2), [25, 0, 0])

    def test_box_and_convex_collision(self) -> None:
        self.visit([box(1, [0, 1, 0], [4, 2, 4], kind="cone", collision="box"),
                    box(2, [10, 1, 0], [4, 1, 4], kind="torus", collision="convex"),
                    box(3, [20, 1, 0], [4, 1, 4], kind="torus", collision="mesh")])
        self.assert_near(self.walk([1.8, 5, 1.8], STILL, 2), [1.8, 2, 1.8])
        self.assertGreater(self.walk([10, 5, 0], STILL, 2)[1], 1)
        self.assertEqual(self.walk([20, 5, 0], STILL, 2)[1], 0)

    def test_a_large_level_takes_few_calls_and_few_triangles_a_step(self) -> None:
        self.visit([box(1 + index, [index % 60 * 2, 0.5, index // 60 * 2], [1, 1, 1], scale=[1 - index % 2 * 2, 1, 1])
                    for index in range(3600)])
        self.assertLess(self.browser.value("diorama.draw(), diorama.renderer.info.render.calls"), 10)
        self.assert_near(self.walk([60, 2, 60], STILL, 1), [60, 1, 60])
        self.assertLess(self.browser.value("diorama.walker.trianglesNear().length"), 50)

    def test_colours_shadows_and_orbiting(self) -> None:
        self.visit([
            {"key": 9007199254740991, "kind": "environment", "skyIntensity": 0, "sunColor": "#ffffff",
             "sunIntensity": 3.14159, "sunElevation": 90, "exposure": -1},
            box(1, [0, 0, 0], [10, 0.1, 10], color="#cc8040", roughness=1),
            box(2, [0, 4, 0], [2, 0.1, 2]),
        ])
        # Under this sun a surface gives back its own colour, and one stop less halves that light.
        self.assert_near(self.color_at([3, 0.05, 3]), [149, 92, 44], 8)
        self.assert_near(self.color_at([0, 0.05, 0]), [0, 0, 0], 2)
        before = self.browser.value("diorama.orbit.getAzimuthalAngle()")
        self.drag()
        dragged = self.browser.value("diorama.orbit.getAzimuthalAngle()")
        self.assertLess(dragged, before - 0.5)
        for kind, x in (("touchStart", 300), ("touchMove", 260), ("touchMove", 200), ("touchEnd", 200)):
            self.browser.call("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x, "y": 300}])
        self.browser.wait_for(f"diorama.orbit.getAzimuthalAngle() > {dragged + 0.5}")

    def test_hostile_text_stays_text(self) -> None:
        self.visit([
            {"key": 1, "kind": "type", "name": HOSTILE[:80], "fields": {"<b>said</b>": {"type": "text"}}},
            {"key": 2, "kind": "marker", "name": HOSTILE, "type": 1, "properties": {"<b>said</b>": HOSTILE}},
            {"key": 3, "kind": "group", "credit": HOSTILE},
            box(4, [0, 0, 0], [4, 0.1, 4], parent=3),
            {"key": 5, "kind": "note", "text": HOSTILE, "position": [1, 0, 1]},
        ], "--notes", "--title", HOSTILE)
        self.browser.value("[...element('labels').children].find(label => !label.node.note).click()")
        texts = self.browser.value("""['title', 'h1', '#labels :nth-child(1)', '#labels :nth-child(2)',
            '#creditList li', '#start :last-child', '#detailsName', 'dd', '#detailsType', 'dt'].map(
                selector => document.querySelector(selector).textContent)""")
        self.assertEqual(texts, [HOSTILE] * 8 + [HOSTILE[:80], "<b>said</b>"])
        self.assertEqual(self.browser.value("[window.ran ?? 0, document.querySelectorAll('img, b').length]"), [0, 0])
        self.assertNotIn(str(self.folder), self.page.read_text())

    def test_an_empty_scene_opens(self) -> None:
        self.visit([])
        self.browser.click("element('walk')")
        self.browser.wait_for("diorama.walker.isStanding")

    def test_missing_webgl_is_told_in_the_exporters_language(self) -> None:
        script = self.browser.call("Page.addScriptToEvaluateOnNewDocument",
                                   source="HTMLCanvasElement.prototype.getContext = () => null")
        self.addCleanup(self.browser.call, "Page.removeScriptToEvaluateOnNewDocument", **script)
        self.browser.open(self.export([], language="de"))
        self.assertIn("Diese Seite braucht WebGL", self.text("message"))
        self.assertEqual(self.browser.value("document.documentElement.lang"), "de")


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *sys.argv[2:]], verbosity=2)
