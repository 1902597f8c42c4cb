#!/usr/bin/env bash
# As root and with a display: the exported adventure opens its window and saves, in a bare Debian 12
# that has only X11's client libraries.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
system=$root/build/bare-display
[ -d "$system/usr" ] ||
  debootstrap --variant=minbase --include=libx11-6,libxext6 bookworm "$system" >/dev/null
rm -rf "$system/game" "$system/root/.local"
"$1" export "$root/games/island" "$system/game" --target linux >/dev/null

mkdir -p "$system/tmp/.X11-unix"
# shellcheck disable=SC2016
timeout 90 unshare --mount --pid --fork --kill-child --mount-proc="$system/proc" sh -ec '
  mount --bind /tmp/.X11-unix "$0/tmp/.X11-unix"
  exec chroot "$0" env -i HOME=/root DISPLAY="$DISPLAY" "/game/The Dark Lighthouse"' "$system" &
trap 'kill -KILL $! $(pgrep -P $!) 2>/dev/null || true' EXIT
window=$(timeout 60 xdotool search --sync --onlyvisible --name 'The Dark Lighthouse')
xdotool sleep 2 mousemove --window "$window" 300 300 windowfocus "$window" sleep 1 key F5 sleep 3
[[ -s $system/root/.local/share/rhomb/rhomb-island/save.save ]]
import -window "$window" "$system/frame.png"
(($(identify -format %k "$system/frame.png") > 10000))
echo "An exported game works in a bare Debian."
