#!/usr/bin/env bash
# Drives `rhomb play` with xdotool, and compares the window with headless screenshots.
# Usage: xvfb-run window.sh RHOMB
set -euo pipefail

rhomb=$1
map=$(dirname "$rhomb")/share/rhomb/island/island.tmx
work=$(mktemp -d)
trap 'kill "$player" 2>/dev/null || true; rm -rf "$work"' EXIT

# Without what is animated.
still=(--hide-layer ground --hide-object-layers)

# Starts the program with the given flags, and hides its read-out.
open_window() {
  SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 \
    "$rhomb" play "$map" "${still[@]}" "$@" >"$work/out" &
  player=$!
  window=$(timeout 120 xdotool search --sync --onlyvisible --name 'island.tmx')
  xdotool windowfocus --sync "$window" key h
}

# Waits until the window shows the view of the given flags.
expect() {
  local what=$1
  shift
  "$rhomb" play "$map" "${still[@]}" --headless --screenshot "$work/expected.png" "$@"
  for _ in {1..100}; do
    import -window "$window" "$work/shown.png"
    if compare -metric AE "$work/shown.png" "$work/expected.png" null: 2>/dev/null &&
      [ "$(identify -format %G "$work/shown.png")" = "$(identify -format %G "$work/expected.png")" ]; then
      return
    fi
    sleep 0.2
  done
  echo "The window is wrong $what." >&2
  exit 1
}

# Fails if the window still shows what was last expected.
expect_change() {
  sleep 1
  import -window "$window" "$work/shown.png"
  if compare -metric AE "$work/shown.png" "$work/expected.png" null: 2>/dev/null; then
    echo "$1" >&2
    exit 1
  fi
}

open_window --region 1800,900,400,300
xdotool mousemove --window "$window" 200 150
expect 'at the start' --region 1800,900,400,300
xdotool mousedown 1 sleep 0.5 mousemove --window "$window" 163 161 sleep 0.5 mouseup 1
expect 'after a drag' --region 1837,889,400,300
xdotool mousemove --window "$window" 200 150 click 4 click 4
expect 'after a zoom' --scale 2 --region 3874,1928,400,300
xdotool keydown Right sleep 0.3 keyup Right
expect_change 'The arrow key did not scroll.'
xdotool key 0 windowsize "$window" 500 200
expect 'after a resize' --region 1750,950,500,200
xdotool keydown Escape
wait "$player"
xdotool keyup Escape

near=(--viewport 400x300 --at '30,30' --angle 0)
open_window "${near[@]}" --camera following
xdotool key x sleep 0.1 key x sleep 0.1 key n
expect 'after a turn at night' "${near[@]}" --camera following --heading 45 --ambient 343e68
for camera in jumping look-ahead over-the-shoulder; do
  xdotool key c
  expect "under the camera $camera" "${near[@]}" --camera $camera --heading 45 --ambient 343e68
done
xdotool keydown Escape
wait "$player"
xdotool keyup Escape

inside=(--view first-person --viewport 400x300 --at '30,30' --angle 0)
open_window "${inside[@]}" --record "$work/replay" --hash
expect 'in first person' "${inside[@]}"
xdotool keydown w sleep 0.3 keyup w
expect_change 'W did not walk.'
xdotool mousemove_relative 40 0 sleep 0.2 mousemove_relative 40 0 key Tab sleep 0.5
xdotool mousemove --window "$window" 260 180 sleep 0.2 click 1 sleep 1 keydown Escape
wait "$player"
# Its click is kept as a place, so another camera does not make it diverge.
"$rhomb" play "$map" "${still[@]}" --view first-person --at 30,30 --angle 0 --viewport 90x70 \
  --scale 2 --headless --replay "$work/replay"
"$rhomb" play "$map" "${still[@]}" "${inside[@]}" --headless --replay "$work/replay" --hash | cmp - "$work/out"
