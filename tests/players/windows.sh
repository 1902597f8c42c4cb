#!/usr/bin/env bash
# Under Wine and a display: the command for Windows makes and exports a game in a folder with foreign
# letters, and that game opens its window, saves, and stops an endless loop.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
native=$1
work=$(mktemp -d)
export WINEPREFIX=$root/build/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= LC_ALL=C.UTF-8
trap 'wineserver -k || true; rm -rf "$work"' EXIT
"$root/scripts/package-windows" >/dev/null 2>&1
cd "$work"
unzip -q "$root/build/rhomb-windows.zip" -d "Zoë 世界"
rhomb() { timeout 120 wine "Zoë 世界/rhomb/rhomb.exe" "$@"; }

rhomb new 'Мой 🎲\town' >/dev/null
game="Мой 🎲/town"
rhomb render 'Мой 🎲\town\town.tmx' theirs.png --view iso
"$native" render "$game/town.tmx" ours.png --view iso
compare -metric AE theirs.png ours.png null: 2>/dev/null

convert -size 16x16 xc:'#c82828' "$game/icon.png"
id=test-$$-é
echo "{\"id\": \"$id\", \"title\": \"Tówn\", \"icon\": \"icon.png\"}" >"$game/game.json"
cat >>"$game/main.lua" <<'LUA'
rhomb.key("k", function() rhomb.save_game("Ж") rhomb.save_game("Ж") rhomb.quit() end)
rhomb.key("o", function() while true do end end)
LUA
rhomb export "$game" 'Мой 🎲\out' --target windows >/dev/null
program="Мой 🎲/out/Tówn.exe"
wrestool --extract --type=14 "$program" >icon.ico
[[ $(convert 'icon.ico[3]' -format '%w %[pixel:p{99,99}]' info:) == 256*200,40,40* ]]
[[ $(x86_64-w64-mingw32-objdump -p "$program") == *"Windows GUI"* ]]

# play KEY...
play() {
  timeout 60 wine "$program" 2>errors &
  window=$(timeout 60 xdotool search --sync --onlyvisible --name '^T.*wn$' | head -n 1)
  sleep 3
  xdotool mousemove --window "$window" 300 300 windowfocus "$window" sleep 1
  for key; do xdotool key "$key" sleep 6; done
  wait $! || true
}
play k
saves=("$WINEPREFIX"/drive_c/users/*/AppData/Roaming/rhomb/"$id")
[[ -s ${saves[0]}/Ж.save ]]
rm -r "${saves[0]}"
play o Escape
grep -q 'main.lua:.*endless loop' errors
echo "The command and an exported game work under Wine."
