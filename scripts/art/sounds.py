"""The sounds and the music of the games, from oscillators and noise."""

import math
import random
import struct
import subprocess
import wave
from pathlib import Path
from typing import Callable

RATE = 22050
Samples = list[float]
Shape = Callable[[float], float]


def sine(phase: float) -> float:
    return math.sin(math.tau * phase)


def bell(phase: float) -> float:
    return 0.7 * sine(phase) + 0.2 * sine(2 * phase) + 0.1 * sine(3 * phase)


def reed(phase: float) -> float:
    return sum(sine(part * phase) / part for part in range(1, 7)) * 0.55


def hertz(note: float) -> float:
    """69 is the A of 440."""
    return 440 * math.pow(2, (note - 69) / 12)


def fade(samples: Samples, decay: float) -> Samples:
    """It starts and ends without a click."""
    count = len(samples)
    return [value * min(1, i / 60, (count - i) / 200) * math.exp(-decay * i / count)
            for i, value in enumerate(samples)]


def tone(note: float, seconds: float, shape: Shape = bell, slide: float = 0,
         decay: float = 4) -> Samples:
    count, phase, samples = round(seconds * RATE), 0.0, []
    for i in range(count):
        phase += hertz(note + slide * i / count) / RATE
        samples.append(shape(phase))
    return fade(samples, decay)


def noise(seconds: float, brightness: float, decay: float = 5) -> Samples:
    source, level, samples = random.Random(1), 0.0, []
    for _ in range(round(seconds * RATE)):
        level += (source.uniform(-1, 1) - level) * brightness
        samples.append(level / math.sqrt(brightness))
    return fade(samples, decay)


def mix(parts: list[tuple[float, float, Samples]], loop: float = 0) -> Samples:
    """Each part has its start and its volume. In a loop, what rings on comes round again."""
    count = round(loop * RATE) or max(round(start * RATE) + len(own) for start, _, own in parts)
    samples = [0.0] * count
    for start, volume, own in parts:
        for i, value in enumerate(own, round(start * RATE)):
            samples[i % count] += value * volume
    return samples


def run(notes: list[int], gap: float, shape: Shape = bell, ring: float = 0.5) -> Samples:
    return mix([(i * gap, 1, tone(note, ring, shape)) for i, note in enumerate(notes)])


def save(file: Path, samples: Samples, peak: float = 0.6) -> None:
    scale = peak * 32767 / max(abs(value) for value in samples)
    plain = file.with_suffix(".wav")
    with wave.open(str(plain), "wb") as out:
        out.setparams((1, 2, RATE, 0, "NONE", ""))
        out.writeframes(b"".join(struct.pack("<h", round(value * scale)) for value in samples))
    if file.suffix == ".ogg":
        subprocess.run(["oggenc", "-Q", "-q2", "--serial", "1", "-o", file, plain], check=True)
        plain.unlink()


def air(chords: list[list[int]], tune: list[int], beat: float) -> Samples:
    """A harp in bars of six, under a tune of two notes a bar. 0 is a rest."""
    parts = []
    for bar, chord in enumerate(chords):
        parts.append((bar * 6 * beat, 0.5, tone(chord[0] - 12, 6 * beat, sine, decay=2)))
        for step, index in enumerate((0, 1, 2, 3, 2, 1)):
            note = (chord + [chord[0] + 12])[index]
            parts.append(((bar * 6 + step) * beat, 0.28, tone(note, 1.2, decay=5)))
    parts += [(i * 3 * beat, 0.42, tone(note, 5 * beat, decay=3))
              for i, note in enumerate(tune) if note]
    return mix(parts, len(chords) * 6 * beat)


def pulse() -> Samples:
    beat, parts = 0.135, []
    for step in range(128):
        root = (33, 33, 36, 31)[step // 32]
        note = root + (0, 0, 12, 0, 7, 0, 10, 12)[step % 8]
        parts.append((step * beat, 0.4, tone(note, beat * 1.4, reed)))
        if step % 4 == 0:
            parts.append((step * beat, 0.8, tone(48, 0.16, sine, -24)))
        if step % 8 == 4:
            parts.append((step * beat, 0.3, noise(0.14, 0.6)))
        if step % 16 in (0, 6, 12):
            parts.append((step * beat, 0.16, tone(root + 36 + (0, 7, 3)[step % 16 // 6], 0.9)))
    return mix(parts, 128 * beat)


def blast() -> Samples:
    return mix([(0, 1, noise(1.6, 0.03)), (0, 0.5, noise(0.3, 0.4)),
                (0, 0.8, tone(40, 0.7, sine, -18))])


def make_common(folder: Path) -> None:
    save(folder / "take.wav", run([79, 86], 0.07, ring=0.25), 0.4)
    save(folder / "hurt.wav", mix([(0, 1, tone(52, 0.3, reed, -14)), (0, 0.5, noise(0.15, 0.3))]))
    save(folder / "blast.ogg", blast(), 0.9)
    save(folder / "win.ogg", run([60, 64, 67, 72, 67, 72, 76, 79], 0.15, ring=1.2))
    save(folder / "lose.ogg", run([64, 62, 60, 59, 52], 0.28, reed, 0.9))


def make_island(folder: Path) -> None:
    make_common(folder)
    save(folder / "chop.wav", mix([(0, 1, tone(55, 0.12, bell, -8)), (0, 0.7, noise(0.07, 0.35))]))
    save(folder / "alarm.wav", run([69, 76], 0.12, reed, 0.3), 0.45)
    save(folder / "fuse.ogg", noise(3, 0.9, 0), 0.2)
    d, g, a, b = [50, 57, 62], [55, 59, 62], [57, 61, 64], [47, 54, 62]
    save(folder / "day.ogg", air([d, g, d, a, b, g, a, d] * 2, [
        74, 78, 79, 83, 81, 78, 76, 0, 78, 74, 71, 74, 76, 73, 74, 0,
        81, 86, 83, 79, 78, 81, 76, 0, 74, 78, 79, 76, 73, 76, 74, 0], 0.29), 0.5)
    e, c, f = [52, 55, 59], [48, 55, 64], [47, 54, 59]
    save(folder / "night.ogg", air([e, e, c, f, e, c, f, f], [
        71, 0, 67, 66, 64, 0, 66, 0, 71, 74, 72, 0, 71, 66, 63, 0], 0.42), 0.4)


def make_foundry(folder: Path) -> None:
    make_common(folder)
    save(folder / "shot.wav", mix([(0, 1, tone(88, 0.2, reed, -36)), (0, 0.4, noise(0.08, 0.7))]))
    save(folder / "bolt.wav", tone(62, 0.35, reed, -17), 0.5)
    save(folder / "door.wav", mix([(0, 1, noise(0.6, 0.12, 2)), (0, 0.3, tone(40, 0.6, reed, 7))]))
    save(folder / "locked.wav", run([45, 45], 0.16, reed, 0.14), 0.5)
    save(folder / "hum.wav", [reed(i * 55 / RATE) + sine(i * 112 / RATE) for i in range(RATE)])
    save(folder / "music.ogg", pulse(), 0.5)


def make_rpg(folder: Path) -> None:
    """Its other sounds are the adventure's."""
    save(folder / "swing.wav", mix([(0.03 * i, 1 + i, noise(0.1, 0.15 + 0.2 * i))
                                    for i in range(3)]), 0.25)
    save(folder / "tick.wav", tone(84, 0.04), 0.15)
