#!/usr/bin/env bash
# Plays the isometric template in a window under three keyboard layouts. The keys at the places of
# WASD have to walk, and typing has to give each layout's own letters.
# Usage: xvfb-run layouts.sh RHOMB
set -euo pipefail

work=$(mktemp -d)
trap 'kill "$player" 2>/dev/null || true; rm -rf "$work"' EXIT
"$1" new "$work/game" >/dev/null
cat >>"$work/game/main.lua" <<'LUA'
local from = hero.position
rhomb.screen { title = "Layouts" }
rhomb.on("text", function(text, key) print(key or text) end)
rhomb.text_input = false
rhomb.key("f1", function()
  local step = camera:project(hero) - camera:project(from)
  local across = math.abs(step.x) > math.abs(step.y)
  print(step.x == 0 and step.y == 0 and "still"
    or across and (step.x > 0 and "right" or "left") or (step.y > 0 and "down" or "up"))
  from = hero.position
end)
rhomb.key("f2", function() rhomb.text_input = true print("typing") end)
rhomb.key("w", function() if not rhomb.text_input then print("letter w") end end)
rhomb.key("+", function() print("plus") end)
rhomb.key("f6", function() rhomb.quit() end)
rhomb.on("quit", function() print("quit") end)
LUA

# Waits until the game has printed that line so many times.
await() {
  for _ in {1..300}; do
    (($(grep -cxE "$1" "$work/out") < ${2:-1})) || return 0
    sleep 0.1
  done
}

# play LAYOUT EXPECTED. The numbers are X's codes for the places of W, A, S, D and "=".
play() {
  setxkbmap "$1"
  SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 \
    timeout 120 "$rhomb" play "$work/game" --saves "$work/saves" --viewport 320x200 >"$work/out" &
  player=$!
  xdotool windowfocus --sync "$(timeout 120 xdotool search --sync --onlyvisible --name Layouts)"
  local steps=0
  for code in 25 39 38 40; do
    xdotool keydown $code sleep 0.2 keyup $code sleep 0.2 key F1
    await 'up|down|left|right|still' $((++steps))
  done
  xdotool keydown 50 key 21 keyup 50 sleep 0.2 key F2
  await typing
  xdotool sleep 0.3 key 25 key 38 key 22
  await backspace
  xdotool key F6
  wait "$player"
  [ "$(paste -sd ' ' "$work/out")" = "$2" ] || {
    echo "Under $1: $(paste -sd ' ' "$work/out")" >&2
    exit 1
  }
}

rhomb=$1
export LC_ALL=C.UTF-8
play us 'letter w up down left right plus typing w a backspace quit'
play fr 'up down left right plus typing z q backspace quit'
play ru 'letter w up down left right plus typing ц ф backspace quit'
