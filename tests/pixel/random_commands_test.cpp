#include <cstddef>
#include <vector>

#include <gtest/gtest.h>

#include "core/numbers.hpp"
#include "pixel/reference.hpp"
#include "support/pictures.hpp"

namespace rhomb::test {
namespace {

using reference::Stamp;

/// In steps that binary fractions hold exactly, and with no pixel's centre on a texel's edge.
Transform random_mapping(Random& random, Point corner) {
  const auto step = [&] { return random.between(-128, 128) / 64.0; };
  while (true) {
    Transform to_art{{step(), 0}, {0, step()}, {}};
    if (random.chance(0.6)) to_art = {{step(), step()}, {step(), step()}, {}};
    to_art.offset = Vec2{3.0 / 1024, 5.0 / 1024} - to_art(to_vec2(corner));
    if (to_art.inverse()) return to_art;
  }
}

Stamp random_stamp(Random& random, const Rect& area) {
  Stamp stamp;
  stamp.art = random_art(random, {random.between(1, 70), random.between(1, 50)});
  stamp.corner = {random.between(area.x - 40, area.right()),
                  random.between(area.y - 30, area.bottom())};
  DrawOptions& options = stamp.options;
  if (random.chance(0.4)) options.orientation = static_cast<Orientation>(random.between(0, 7));
  if (random.chance(0.3)) {
    options.crop = {random.between(0, 9), random.between(0, 9), random.between(0, 9),
                    random.between(0, 20)};
  }
  if (random.chance(0.25)) options.opacity = random_color(random).a;
  if (random.chance(0.25)) options.tint = random_color(random);
  if (random.chance(0.4)) options.blend = static_cast<BlendMode>(random.between(0, 13));
  if (random.chance(0.3)) stamp.to_art = random_mapping(random, stamp.corner);
  if (random.chance(0.5)) options.filter = Filter::bilinear;
  return stamp;
}

/// A scene, and a target in the caller's memory with an awkward pitch and guard bytes around it.
struct Trial {
  explicit Trial(std::uint64_t seed) : random(seed), format(static_cast<PixelFormat>(seed % 4)) {
    // Some are large enough for several bands, across or down.
    size = seed % 21 == 0   ? Size{4200, 40}
           : seed % 21 == 1 ? Size{260, 520}
                            : Size{random.between(1, 200), random.between(1, 120)};
    pitch = static_cast<std::ptrdiff_t>(row_bytes(format, size.width)) +
            (random.chance(0.5) ? 8 : random.between(0, 9));
    first_byte = random.chance(0.5) ? 64 : random.between(64, 70);
    memory.resize(to_size(pitch * size.height + 200));
    for (std::byte& byte : memory) byte = static_cast<std::byte>(random.bits());
    if (random.chance(0.3)) first_byte -= (pitch = -pitch) * (size.height - 1);
    Renderer({.threads = 1}).copy(random_art(random, size), target(memory));

    how.origin = {random.between(-999, 999), random.between(-999, 999)};
    if (random.chance(0.3)) {
      how.clip = {random.between(-5, 20), random.between(-5, 20), size.width - 9, size.height - 9};
    }
    if (random.chance(0.2)) how.mask = mask = oval_mask(size);
    if (random.chance(0.2)) how.field = random.chance(0.5) ? Field::even : Field::odd;
    if (random.chance(0.4)) list.clear(*(background = random_color(random)));
    for (int i = 0; i < 40; ++i) add(random_stamp(random, Rect::at(how.origin, size)));
  }

  void add(Stamp stamp) {
    if (random.chance(0.1)) {
      const Color color = random_color(random);
      stamp = {plain(stamp.art.size(), color), stamp.corner, {}, {.blend = stamp.options.blend}};
      list.fill(Rect::at(stamp.corner, stamp.art.size()), color, stamp.options.blend);
    } else if (stamp.to_art) {
      list.draw(Sprite(stamp.art), stamp.to_art->inverse().value(), stamp.options);
    } else {
      list.draw(Sprite(stamp.art), stamp.corner, stamp.options);
    }
    stamps.push_back(std::move(stamp));
  }

  SurfaceView target(std::vector<std::byte>& bytes) const {
    return {bytes.data() + first_byte, size, pitch, format};
  }

  [[nodiscard]] bool is_written(Point p) const {
    return (!how.clip || how.clip->contains(p)) &&
           (!how.mask || how.mask->at(p) == Color::white()) &&
           how.field != (p.y % 2 == 0 ? Field::odd : Field::even);
  }

  std::uint32_t expected_at(Point p) {
    std::uint32_t pixel = pixel_at(target(memory), p);
    if (!is_written(p)) return pixel;
    const std::uint32_t opaque = format == PixelFormat::argb8888 ? 0 : 0xFF000000;
    if (background) pixel = pack_argb(*background);
    for (const Stamp& stamp : stamps) {
      if (const auto source = source_at(stamp, p + how.origin)) {
        pixel = reference::blend(*source, pixel | opaque, stamp.options.blend);
      }
    }
    return reference::stored(pixel, format, p + how.origin);
  }

  /// With the target's pixels blanked, what is left must be untouched.
  [[nodiscard]] std::vector<std::byte> surroundings(std::vector<std::byte> bytes) const {
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) target(bytes).set({x, y}, Color::black());
    }
    return bytes;
  }

  Random random;
  PixelFormat format;
  Size size;
  std::ptrdiff_t pitch;
  std::ptrdiff_t first_byte;
  std::vector<std::byte> memory;
  Surface mask;
  Presentation how;
  std::optional<Color> background;
  std::vector<Stamp> stamps;
  DrawList list;
};

TEST(RandomCommands, GiveTheReferencesBitsOnEveryTargetAndThreadCount) {
  for (std::uint64_t seed = 0; seed < 84; ++seed) {
    Trial trial(seed);
    std::vector<std::uint32_t> expected;
    for (int i = 0; i < area_of(trial.size); ++i) {
      expected.push_back(trial.expected_at({i % trial.size.width, i / trial.size.width}));
    }
    const ConstSurfaceView truth(expected.data(), trial.size, std::ptrdiff_t{4} * trial.size.width,
                                 PixelFormat::argb8888);
    const std::vector<std::byte> around = trial.surroundings(trial.memory);
    for (const Simd simd : available_simd()) {
      for (const int threads : {1, 3}) {
        std::vector<std::byte> memory = trial.memory;
        Renderer({threads, simd}).draw(trial.list, trial.target(memory), trial.how);
        ASSERT_TRUE(alike(trial.target(memory), truth)) << "seed " << seed << ", " << name_of(simd);
        ASSERT_TRUE(trial.surroundings(memory) == around)
            << "seed " << seed << ", " << name_of(simd);
      }
    }
  }
}

TEST(RandomCommands, CopiesConvertBetweenAnyTwoFormats) {
  for (std::uint64_t seed = 2; seed < 50; ++seed) {
    Trial trial(seed);
    Surface source({150, 90}, static_cast<PixelFormat>(seed / 4 % 4));
    Renderer().copy(random_art(trial.random, source.size()), source);
    trial.how.origin = {trial.random.between(-9, 9), trial.random.between(-9, 9)};
    for (const Simd simd : available_simd()) {
      std::vector<std::byte> memory = trial.memory;
      Renderer({2, simd}).copy(source, trial.target(memory), trial.how);
      for (int i = 0; i < area_of(trial.size); ++i) {
        const Point to{i % trial.size.width, i / trial.size.width};
        const Point from = to + trial.how.origin;
        const bool copied = trial.is_written(to) && source.view().bounds().contains(from);
        ASSERT_EQ(pixel_at(trial.target(memory), to),
                  copied ? reference::stored(pixel_at(source, from), trial.format, from)
                         : pixel_at(trial.target(trial.memory), to))
            << "seed " << seed << ", " << name_of(simd);
      }
    }
  }
}

}  // namespace
}  // namespace rhomb::test
