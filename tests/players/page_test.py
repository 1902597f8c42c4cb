"""Plays an exported page in Chromium, as a user would. RHOMB names the command."""

import gzip
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from selenium.webdriver import ActionChains, Keys

import browser

ROOT = Path(__file__).resolve().parents[2]

GAME = """
local state, settings = rhomb.state { gold = 0 }, rhomb.settings { level = 0 }
print("start", rhomb.has_save(), settings.level)
rhomb.on("key", function(name) print("key", name) end)
rhomb.on("click", function(x, y) print("click", x, y) end)
rhomb.on("wheel", function(notches) print("wheel", notches) end)
rhomb.on("text", function(text) print("text", text) end)
rhomb.text_input = false
local pushed = 0
rhomb.on("tick", function()
  local now = rhomb.axis("left stick left", "left stick right")
  if now ~= pushed then print("stick", now) end
  pushed = now
end)
rhomb.key("s", function() state.gold, settings.level = 7, 3 rhomb.save_game() print("saved") end)
rhomb.key("l", function() rhomb.load_game() end)
rhomb.key("g", function() print("gold", state.gold) end)
rhomb.key("i", function() print("size", rhomb.width, rhomb.height) end)
rhomb.key("t", function() print("time", rhomb.time) end)
rhomb.key("w", function() rhomb.text_input = true print("writing") end)
rhomb.key("b", function() rhomb.play("door.wav") end)
rhomb.key("e", function() error("broken") end)
rhomb.key("o", function() while true do end end)
rhomb.key("p", function() ("a"):rep(3000):match((".-"):rep(9) .. "b") end)
rhomb.key("r", function()
  local function deeper() return (("a"):gsub(".", deeper)) end
  print(pcall(deeper))
end)
rhomb.key("q", function() rhomb.quit() end)
rhomb.key("v", function() settings.level = 5 print("set") end)
rhomb.on("hud", function(hud) hud:rect(0, 0, 40, 40, "#ff8000") end)
"""

LISTENER = """
window.lines = [];
addEventListener("rhomb-print", (event) => lines.push(event.detail));
window.loudest = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
  loudest = Math.max(loudest, ...this.buffer.getChannelData(0));
  start.call(this, when);
};
window.pads = [];
navigator.getGamepads = () => pads;
"""

# Runs in the worker before the page's own code. While the page says so, storing a save fails.
FAULTY_STORAGE = """
let fault = "";
new BroadcastChannel("fault").onmessage = ({ data }) => (fault = data);
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (file) {
  put.call(this, file);
  if (!fault || !file.name.endsWith(".save")) return;
  if (fault === "thrown") throw new Error("the disk is full");
  this.add(file); // Its name is taken by now, which aborts the transaction.
  if (fault === "closed") this.transaction.db.close();
};
"""


def export(game, out):
    subprocess.run([os.environ["RHOMB"], "export", game, out, "--target", "web"], check=True,
                   capture_output=True)


class Page(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.work = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        (cls.work / "game").mkdir()
        (cls.work / "game/main.lua").write_text(GAME)
        shutil.copy(ROOT / "games/foundry/sound/door.wav", cls.work / "game")
        export(cls.work / "game", cls.work / "site/a game")
        faulty = shutil.copytree(cls.work / "site/a game", cls.work / "site/faulty") / "shelf.js"
        faulty.write_text(FAULTY_STORAGE + faulty.read_text())

    def open(self, phone=False, is_isolated=False, folder="a%20game"):
        self.server = self.enterContext(browser.serving(self.work / "site", is_isolated))
        self.driver = self.enterContext(browser.driven_chromium((800, 400, 3) if phone else None))
        self.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": LISTENER})
        self.driver.get(f"{self.server.address}/{folder}/")
        self.await_frame()

    def value(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def until(self, expression):
        for _ in range(600):
            if found := self.value(expression):
                return found
            time.sleep(0.05)
        self.fail(f"never {expression}: {self.value('[lines, document.body.innerText]')}")

    def await_frame(self):
        self.until("document.getElementById('cover').hidden")

    def expect(self, start):
        """The next line that begins so. Those before it are dropped."""
        place = f"lines.findIndex((line) => line.startsWith({start!r}))"
        return self.until(f"lines.splice(0, {place} + 1).pop()")

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def fingers(self, kind, *places):
        points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(places)]
        self.driver.execute_cdp_cmd("Input.dispatchTouchEvent",
                                    {"type": "touch" + kind, "touchPoints": points})
        time.sleep(0.05)

    def test_the_engine_is_within_its_size(self):
        for name in ["engine", "engine-threads"]:
            files = [own for own in (self.work / "site/a game").iterdir()
                     if own.suffix in (".js", ".wasm", ".css", ".html")
                     and (own.stem == name or not own.stem.startswith("engine"))]
            self.assertLess(sum(len(gzip.compress(own.read_bytes())) for own in files), 2_500_000)

    def test_it_draws_and_asks_only_its_own_folder(self):
        self.open()
        pixel = "document.querySelector('canvas').getContext('2d').getImageData(5, 5, 1, 1).data"
        self.assertEqual(self.value(f"[...{pixel}]"), [255, 128, 0, 255])
        self.assertEqual([own for own in self.server.asked if not own.startswith("/a%20game/")], [])
        names = self.value("performance.getEntriesByType('resource').map((own) => own.name)")
        self.assertEqual([own for own in names if not own.startswith(self.server.address)], [])

    def test_keys_the_mouse_and_a_gamepad_have_their_names(self):
        self.open()
        for key, name in [("a", "a"), ("1", "1"), (Keys.SPACE, "space"), (Keys.TAB, "tab"),
                          (Keys.LEFT, "left"), (Keys.F5, "f5"), (Keys.NUMPAD4, "keypad 4"),
                          (Keys.PAGE_UP, "pageup"), (Keys.ESCAPE + "/", "/")]:
            self.press(key)
            self.assertEqual(self.expect("key"), f"key\t{name}")
        actions = ActionChains(self.driver)
        actions.w3c_actions.pointer_action.move_to_location(120, 70).click()
        actions.perform()
        self.assertEqual(self.expect("click"), "click\t120\t70")
        ActionChains(self.driver).scroll_by_amount(0, -120).perform()
        self.assertEqual(self.expect("wheel"), "wheel\t1")
        self.value("pads.push({ index: 0, axes: [-1, 0], buttons: [{}, { pressed: true }] })")
        self.assertEqual(self.expect("key\tpad"), "key\tpad b")
        self.assertEqual(self.expect("stick"), "stick\t-1.0")
        self.value("pads.pop()")
        self.assertEqual(self.expect("stick"), "stick\t0.0")

    def test_it_follows_the_size_of_its_window_and_takes_text(self):
        self.open()
        self.driver.set_window_size(700, 500)
        self.until("innerWidth === 700 && document.querySelector('canvas').width === 700")
        self.press("i")
        self.assertEqual(self.expect("size"), f"size\t700\t{self.value('innerHeight')}")
        self.press("w")
        self.until("document.activeElement.id === 'typing'")
        self.driver.execute_cdp_cmd("Input.insertText", {"text": "Ада 世界"})
        self.assertEqual(self.expect("text"), "text\tАда 世界")

    def test_saves_and_settings_outlast_a_reload(self):
        for is_isolated in [False, True]:
            self.open(is_isolated=is_isolated)
            self.assertEqual(self.expect("start"), "start\tfalse\t0")
            self.press("s")
            self.expect("saved")
            time.sleep(2)
            self.driver.refresh()
            self.assertEqual(self.expect("start"), "start\ttrue\t3")
            self.await_frame()
            self.press("l")
            self.expect("start")
            self.press("g")
            self.assertEqual(self.expect("gold"), "gold\t7")

    def test_a_save_that_the_browser_refused_is_told_until_it_is_kept(self):
        is_told = "document.body.innerText.includes('cannot keep the saves')"
        for fault in ["aborted", "thrown", "closed"]:
            self.open(folder="faulty")
            self.value(f"new BroadcastChannel('fault').postMessage({fault!r})")
            self.press("s")
            self.until(is_told)
            self.press("v")  # Settings are still stored, which says nothing of the save.
            self.expect("set")
            time.sleep(3)
            self.assertTrue(self.value(is_told))
            self.value("new BroadcastChannel('fault').postMessage('')")
            self.until(f"!{is_told}")
            self.driver.refresh()
            self.assertEqual(self.expect("start"), "start\ttrue\t5")

    def test_a_hidden_tab_pauses(self):
        self.open()
        self.press("t")
        before = float(self.expect("time").split()[1])
        own = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        time.sleep(6)
        self.driver.switch_to.window(own)
        self.press("t")
        self.assertLess(float(self.expect("time").split()[1]) - before, 3)

    def test_sound_begins_with_the_first_key(self):
        self.open()
        self.assertEqual(self.value("loudest"), 0)
        self.press("a")
        time.sleep(0.5)
        self.press("b")
        self.until("loudest > 0.05")

    def test_an_error_or_an_endless_loop_is_told_and_the_tab_goes_on(self):
        self.open()
        self.press("r")
        self.assertIn("stack overflow", self.expect("false"))
        for key, message in [("e", "main.lua:22: broken"), ("o", "main.lua:23: stopped after 3")]:
            self.press(key)
            self.assertIn(message, self.expect("rhomb:"))
            self.driver.refresh()
            self.await_frame()
        self.press("p")
        self.until("document.body.innerText.includes('does not respond')")
        self.driver.find_element("id", "again").click()
        self.await_frame()
        self.press("q")
        self.until("!document.getElementById('again').hidden")

    def test_fingers_tap_drag_pinch_and_push_the_stick(self):
        self.open(phone=True)
        self.fingers("Start", (300, 100))
        self.fingers("End")
        self.assertEqual(self.expect("click"), "click\t300\t100")
        self.fingers("Start", (300, 100), (340, 100))
        self.fingers("Move", (270, 100), (370, 100))
        self.fingers("End")
        self.assertGreater(int(self.expect("wheel").split()[1]), 0)
        self.fingers("Start", (300, 100))
        self.assertEqual(self.expect("key\tmouse"), "key\tmouse right")
        self.fingers("End")
        self.fingers("Start", (80, 320))
        self.fingers("Move", (200, 320))
        self.expect("key\tleft stick right")
        self.fingers("End")
        self.expect("stick\t0.0")
        self.fingers("Start", (750, 345))
        self.assertEqual(self.expect("key\tpad"), "key\tpad a")


if __name__ == "__main__":
    unittest.main()
