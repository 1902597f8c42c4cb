// Levels beside dsda-doom's pictures of them, with their things.

#include "dsda.hpp"

#include <cstdlib>
#include <iostream>
#include <numeric>
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/files.hpp"
#include "first_person/agreement.hpp"
#include "support/files.hpp"
#include "wad_bytes.hpp"

namespace rhomb::test {
namespace {

using peer::Dsda;
using peer::free_wad;

class Comparison {
 public:
  /// Compares three views from one place. The last of `pwads`, if there are any, has the level.
  void add(const fs::path& iwad, const std::vector<fs::path>& pwads, const std::string& level) {
    const fs::path file = pwads.empty() ? iwad : pwads.back();
    const Position chosen = place_in(wad::load(file, {level, iwad, pwads}).world);
    const Point place{(chosen.x * 64).floor(), (chosen.y * -64).floor()};
    Dsda dsda({iwad, level, place, size, pwads, true});
    const World world = wad::load(dsda.level_file(), {.iwad = iwad, .pwads = pwads}).world;
    const FirstPersonView view(world);
    for (int heading = random.between(1, 5); heading < Dsda::headings; heading += 5) {
      Eye eye{.feet = view.start().feet, .angle = Dsda::angle_of(heading)};
      const Surface ours = frame_of(view, size, eye, renderer_);
      eye.sees_things = false;
      const ConstSurfaceView theirs = dsda.show(heading);
      add_view(ours, frame_of(view, size, eye, renderer_), theirs);
      if (shares_.back() >= 0.9) continue;
      const std::string name = fmt::format("{} {} at {},{} toward {}", file.filename().string(),
                                           level, place.x, place.y, -eye.angle);
      poor_views.push_back(fmt::format("{}: {:.0f}%", name, 100 * shares_.back()));
      if (const char* folder = std::getenv("RHOMB_POOR_VIEWS")) {
        save_image(fs::path(folder) / (name + " a.png"), ours);
        save_image(fs::path(folder) / (name + " b.png"), theirs);
      }
    }
  }

  [[nodiscard]] double mean() const {
    return std::accumulate(shares_.begin(), shares_.end(), 0.0) / count_of(shares_);
  }
  [[nodiscard]] double on_things() const { return agreeing_on_things_ / of_things_; }

  void report() const {
    std::cout << fmt::format(
        "{} views agree on {:.2f}% of their pixels, the worst on {:.2f}%; and on {:.2f}% of the "
        "{:.0f} that show things\n",
        shares_.size(), 100 * mean(), 100 * std::ranges::min(shares_), 100 * on_things(),
        of_things_);
  }

  Random random{static_cast<std::uint64_t>(4 + GTEST_FLAG_GET(random_seed))};
  std::vector<std::string> poor_views;  ///< Those that agree on less than 90%.

 private:
  static constexpr Size size{1280, 720};

  /// Doom leaves out a sprite that is beside the eye, however wide it is.
  Position place_in(const World& level) {
    constexpr Offset around{0.25, 0.25, 0};
    for (int tries = 0;; ++tries) {
      const Position place = clear_place(level, random);
      if (level.things_in({place - around, place + around + Offset{0, 0, 1}}).empty() ||
          tries == 20)
        return place;
    }
  }

  void add_view(const ConstSurfaceView& ours, const ConstSurfaceView& bare,
                const ConstSurfaceView& theirs) {
    int agreeing = 0;
    for (Point at; at.y < size.height; ++at.y) {
      for (at.x = 0; at.x < size.width; ++at.x) {
        const int count = agrees(ours, theirs, at) ? 1 : 0;
        agreeing += count;
        if (are_close(ours, at, bare, at, 0)) continue;
        ++of_things_;
        agreeing_on_things_ += count;
      }
    }
    shares_.push_back(agreeing / static_cast<double>(area_of(size)));
  }

  Renderer renderer_;
  std::vector<double> shares_;
  double of_things_ = 0;
  double agreeing_on_things_ = 0;
};

TEST(Freedoom, LooksAsInDsdaDoom) {
  Comparison all;
  for (const char* name : {"freedoom1", "freedoom2", "freedm"}) {
    for (const std::string& level : wad::levels(free_wad(name))) {
      if (all.random.chance(sanitized ? 0.05 : 1)) all.add(free_wad(name), {}, level);
    }
  }
  all.report();
  // Where a solid wall's texture has holes, dsda-doom fills them and Rhomb leaves them black.
  EXPECT_THAT(all.poor_views, testing::SizeIs(testing::Le(1U)));
  EXPECT_GE(all.mean(), sanitized ? 0.98 : 0.99);
  EXPECT_GE(all.on_things(), sanitized ? 0.7 : 0.9);
}

// The first line of a level lends its sector's heights, light or sky to all the others.
TEST(BoomsTransfers, LookAsInDsdaDoom) {
  const Folder folder;
  const fs::path iwad = free_wad("freedoom2");
  for (const int special : {213, 242, 261, 271, 272}) {
    std::vector<peer::Lump> lumps = peer::level_lumps(iwad, "MAP07");
    std::string& lines = peer::bytes_of(lumps, "LINEDEFS");
    std::string& sides = peer::bytes_of(lumps, "SIDEDEFS");
    std::string& sectors = peer::bytes_of(lumps, "SECTORS");
    const std::size_t side = 30 * to_size(peer::word_at(lines, 10));
    const std::size_t lender = 26 * to_size(peer::word_at(sides, side + 28));
    const int tag = special == 272 ? 0 : 99;
    lines.replace(6, 4, peer::words({special, tag}));
    sides.replace(side + 2, 10, peer::words({20}) + peer::name_field("SKY3"));
    for (std::size_t at = 0; at < sectors.size(); at += 26) {
      sectors.replace(at, 4, at == lender ? peer::words({16, 200}) : peer::words({0, 256}));
      sectors.replace(at + 20, 6,
                      at == lender ? peer::words({96, 0, 0}) : peer::words({208, 0, tag}));
      if (special == 261) sectors.replace(at + 12, 8, peer::name_field("FLAT1"));
    }
    Comparison one;
    one.add(iwad, {folder.write("a.wad", peer::pwad(lumps))}, "MAP07");
    EXPECT_GE(one.mean(), 0.98) << special;
  }
}

/// The WADs of a folder that have levels, or those that have none.
std::vector<fs::path> wads_in(const fs::path& folder, bool with_levels) {
  std::vector<fs::path> found;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (has_suffix(entry.path(), ".wad") && wad::levels(entry.path()).empty() != with_levels)
      found.push_back(fs::absolute(entry.path()));
  }
  std::ranges::sort(found);
  return found;
}

// Each folder in RHOMB_WADS is one project. Its WADs that have no level are its textures.
TEST(OtherPeoplesLevels, LookAsInDsdaDoom) {
  const char* projects = std::getenv("RHOMB_WADS");
  if (projects == nullptr) GTEST_SKIP() << "RHOMB_WADS names no folder";
  Comparison all;
  const std::set<fs::path> folders{fs::directory_iterator(projects), fs::directory_iterator()};
  for (const fs::path& folder : folders) {
    for (const fs::path& file : wads_in(folder, true)) {
      std::vector<fs::path> pwads = wads_in(folder, false);
      pwads.push_back(file);
      for (const std::string& level : wad::levels(file)) {
        const fs::path iwad =
            free_wad(level.size() == 4 && level.front() == 'E' ? "freedoom1" : "freedoom2");
        EXPECT_NO_THROW(all.add(iwad, pwads, level)) << file << ' ' << level;
      }
    }
  }
  all.report();
  EXPECT_THAT(all.poor_views, testing::IsEmpty());
  EXPECT_GE(all.mean(), 0.99);
  EXPECT_GE(all.on_things(), 0.9);
}

}  // namespace
}  // namespace rhomb::test
