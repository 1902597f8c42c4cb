// First person: turning on the spot at the start of ten of Freedoom's levels.

#include <array>
#include <memory>

#include "cases.hpp"
#include "core/numbers.hpp"
#include "dsda.hpp"
#include "peers/peers.hpp"
#include "pictures.hpp"
#include "rhomb/first_person_view.hpp"
#include "rhomb/iso_view.hpp"
#include "rhomb/wad.hpp"
#include "wad_bytes.hpp"

namespace rhomb::bench {
namespace {

using peer::Dsda;

/// MAP12 is the largest.
constexpr std::array levels{"E1M1",  "E2M2",  "E3M3",  "E4M4",  "MAP01",
                            "MAP06", "MAP12", "MAP18", "MAP24", "MAP30"};

std::filesystem::path wad_of(std::string_view level) {
  return peer::free_wad(level.front() == 'E' ? "freedoom1" : "freedoom2");
}

struct Tour {
  explicit Tour(Size size) : frame(size, PixelFormat::xrgb8888) {
    for (const char* level : levels)
      starts.push_back(views.emplace_back(wad::load(wad_of(level), {level}).world).start());
  }

  ConstSurfaceView show(int step, Renderer& renderer) {
    const std::size_t level = to_size(step / Dsda::headings);
    list.clear(Color::black());
    views[level].paint(frame.size(),
                       {.feet = starts[level].feet,
                        .angle = Dsda::angle_of(step % Dsda::headings),
                        .sees_things = false},
                       list);
    renderer.draw(list, frame);
    return frame;
  }

  std::vector<FirstPersonView> views;
  std::vector<Eye> starts;
  DrawList list;
  Surface frame;
};

Race race_of(const std::shared_ptr<Tour>& tour, Renderer& renderer, Contender peer) {
  return {{"rhomb", [tour, &renderer](int step) { return tour->show(step, renderer); }},
          {std::move(peer)},
          count_of(levels) * Dsda::headings,
          count_of(levels)};
}

template <int Height>
Race against_dsda(const Stage& /*stage*/, Renderer& renderer) {
  const auto tour = std::make_shared<Tour>(Size{Height * 16 / 9, Height});
  std::vector<std::shared_ptr<Dsda>> peers;
  for (const char* level : levels) {
    const Position feet = tour->starts[peers.size()].feet;
    peers.push_back(
        std::make_shared<Dsda>(Dsda::Stand{wad_of(level),
                                           level,
                                           {(feet.x * 64).floor(), (feet.y * -64).floor()},
                                           tour->frame.size()}));
    peers.back()->show(Dsda::headings - 1);
  }
  // The two round differently at the edges of texels.
  return race_of(tour, renderer,
                 {"dsda-doom",
                  [peers](int step) {
                    return peers[to_size(step / Dsda::headings)]->show(step % Dsda::headings);
                  },
                  10, 0.15});
}

/// Of some windows over a level, those that have the most in them.
std::vector<Rect> fullest_windows(const IsoView& view, int count) {
  constexpr int tries = 12;
  std::vector<std::pair<int, Rect>> found;
  for_each_cell({{}, {tries, tries}}, [&](Cell at) {
    auto& [hits, area] = found.emplace_back();
    area = Rect::at({(view.size().width - frame_size.width) * at.x / (tries - 1),
                     (view.size().height - frame_size.height) * at.y / (tries - 1)},
                    frame_size);
    for_each_cell({{}, {16, 9}}, [&, &hits = hits, &area = area](Cell spot) {
      hits += view.pick(area.corner() + Point{120 * spot.x + 60, 120 * spot.y + 60}) ? 1 : 0;
    });
  });
  std::ranges::stable_sort(found, std::greater(), &std::pair<int, Rect>::first);
  std::vector<Rect> windows;
  for (const auto& [hits, area] : std::span(found).first(to_size(count))) windows.push_back(area);
  return windows;
}

/// The largest level, with its things, and with nothing kept from frame to frame.
Race from_above(const Stage& stage, Renderer& renderer) {
  const auto view = std::make_shared<IsoView>(wad::load(wad_of("MAP12"), {"MAP12"}).world);
  const std::vector<Rect> windows = fullest_windows(*view, Stage::steps);
  const auto run = [view, windows, &renderer](int step) {
    view->invalidate();
    return view->show(windows[to_size(step)], {}, renderer);
  };
  const auto check = [view, windows](int step, const ConstSurfaceView& frame) {
    check_alike(frame, fresh_picture(*view, windows[to_size(step)], {}, WorldOptions().background),
                0, 0);
  };
  return {{.name = "rhomb", .run = run, .check = check},
          {shooting("pixman", pixman_blitter(stage.art()), stage.shots(0), std::nullopt)}};
}

}  // namespace

std::vector<Case> doom_cases() {
  return {{"doom", against_dsda<1080>},
          {"doom-avx2", against_dsda<1080>, {.threads = 1, .simd = Simd::avx2}},
          {"doom-4k", against_dsda<2160>},
          {"doom-above", from_above},
          on_two_threads({"doom", against_dsda<1080>})};
}

}  // namespace rhomb::bench
