#!/usr/bin/env bash
# Plays a game in a window: a click, an edit, an error and its fix.
# Usage: xvfb-run game_window.sh RHOMB
set -euo pipefail

work=$(mktemp -d)
trap 'kill "$player" 2>/dev/null || true; rm -rf "$work"' EXIT

# write COLOUR [MORE]: the left half has that colour, and each click makes the right half redder.
write() {
  cat >"$work/main.lua" <<LUA
local state = rhomb.state { red = 0 }
rhomb.screen { title = "Halves", width = 20, height = 10, scaling = "whole" }
rhomb.on("click", function(x, y) state.red = state.red + 10 * x + y end)
rhomb.on("hud", function(ui) ui:rect(0, 0, 10, 10, "#$1") ui:rect(10, 0, 10, 10, { state.red }) end)
${2-}
LUA
}

# expect X,Y COLOUR: waits until that pixel has it.
expect() {
  for _ in {1..200}; do
    seen=$(import -window "$window" -depth 8 -format "%[hex:p{$1}]" info:)
    [[ $seen != "$2" ]] || return 0
    sleep 0.1
  done
  echo "The pixel at $1 is $seen, not $2." >&2
  exit 1
}

write 00FF00
SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 \
  "$1" play "$work" --watch --viewport 420x200 2>"$work/errors" &
player=$!
window=$(timeout 120 xdotool search --sync --onlyvisible --name Halves)
expect 10,190 00FF00
expect 9,190 000000
xdotool windowfocus --sync "$window" mousemove --window "$window" 75 45 sleep 0.2 click 1
expect 400,190 200000

write 0000FF
expect 10,190 0000FF
write 0000FF 'error("oops")'
expect 415,195 190F14
grep -q 'main.lua:5: oops' "$work/errors"
write FFFFFF
expect 10,190 FFFFFF
expect 400,190 200000
xdotool key Escape
wait "$player"
