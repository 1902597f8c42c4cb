#!/usr/bin/env bash
# Follows docs/tutorial.md: runs each of its `sh` blocks, and adds each `lua` block to main.lua. Then
# it plays the game so far with no window, and at the end a pilot's few lines see that it can be won.
set -eu
rhomb=$1
page=$(cd "$(dirname "$0")/../docs" && pwd)/tutorial.md
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export XDG_DATA_HOME=$work/data

# Where the page opens a window, this plays a second without one.
rhomb() {
  if [[ $1 == play && $* != *--headless* ]]; then
    "$rhomb" "$@" --headless --frames 60 --viewport 320x200
  else
    "$rhomb" "$@"
  fi
}

steps=0
kind=
while IFS= read -r -u 3 line; do
  if [[ -z $kind && $line == '```'?* ]]; then
    kind=${line#'```'}
    block=
  elif [[ $line != '```' ]]; then
    block=${block-}$line$'\n'
  else
    case $kind in
      sh) eval "$block" ;;
      lua) printf '%s' "$block" >>main.lua ;;
      # What the page has you do in Tiled, as Tiled writes it.
      xml) map=$(<town.tmx) && printf '%s\n' "${map/<\/map>/<objectgroup>$block</objectgroup></map>}" >town.tmx ;;
    esac
    rhomb play . >/dev/null
    steps=$((steps + 1))
    kind=
  fi
done 3<"$page"
((steps >= 8))

cat >>main.lua <<'LUA'
rhomb.every(0.5, function()
  state.lives = 3
  hero:walk_to(world:find("Coin") or "Home")
end)
rhomb.on("hud", function()
  if not state.ending then return end
  print(state.ending)
  rhomb.quit()
end)
LUA
rhomb play . --headless --frames 20000 --viewport 16x16 | grep "You win"
