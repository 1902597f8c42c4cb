#include "game/frame_profile.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/numbers.hpp"
#include "pixel/pixel_font.hpp"

namespace rhomb::game {

void FrameProfile::charge() {
  const Clock::time_point now = Clock::now();
  const Clock::duration spent = now - std::exchange(last_, now);
  parts_[open_.back()] += spent;
  if (function_ != nullptr && open_.back().first == Part::lua) *function_ += spent;
}

void FrameProfile::enter(Part part, int number) {
  charge();
  open_.emplace_back(part, number);
}

void FrameProfile::leave() {
  charge();
  open_.pop_back();
}

void FrameProfile::run_script(std::string_view file, int line) {
  if (!std::exchange(is_in_script_, true)) open_.emplace_back(Part::lua, 0);
  function_ = nullptr;
  if (!file.empty()) {
    auto own = functions_.find(file);
    if (own == functions_.end()) own = functions_.try_emplace(std::string(file)).first;
    function_ = &own->second[line];
  }
  last_ = Clock::now();
}

void FrameProfile::leave_script() {
  if (std::exchange(is_in_script_, false)) open_.pop_back();
  function_ = nullptr;
}

void FrameProfile::sum_up() {
  constexpr std::size_t most_functions = 6;
  constexpr std::array names{"Tick", "Simulation",    "Lua",        "Camera",
                             "HUD",  "Preparing art", "Presenting", "Other"};
  using Milliseconds = std::chrono::duration<double, std::milli>;
  const auto mean = [&](Clock::duration sum) { return Milliseconds(sum).count() / frames_; };
  std::vector<Row> dearest;
  for (const auto& [file, lines] : functions_) {
    for (const auto& [line, spent] : lines)
      dearest.push_back({fmt::format("{}:{}", file, std::max(line, 1)), mean(spent), true});
  }
  std::ranges::sort(dearest, std::greater(), &Row::milliseconds);
  dearest.resize(std::min(dearest.size(), most_functions));

  rows_ = {{fmt::format("Frame (slowest {:.1f})", Milliseconds(slowest_).count()),
            mean(last_ - start_)}};
  for (const auto& [slot, spent] : parts_) {
    const std::string name = names[index_of(slot.first)];
    rows_.push_back(
        {slot.second > 0 ? fmt::format("{} {}", name, slot.second) : name, mean(spent)});
    if (slot.first == Part::lua) rows_.insert(rows_.end(), dearest.begin(), dearest.end());
  }
  parts_.clear();
  functions_.clear();
  function_ = nullptr;
  start_ = last_;
  slowest_ = {};
  frames_ = 0;
}

void FrameProfile::draw(DrawList& list, Size screen) {
  charge();
  ++frames_;
  slowest_ = std::max(slowest_, last_ - std::exchange(frame_start_, last_));
  if (rows_.empty() || last_ - start_ >= std::chrono::milliseconds(500)) sum_up();

  constexpr std::size_t name_letters = 28;
  const int zoom = std::max(screen.height / 480, screen.width >= 960 ? 2 : 1);
  const int margin = 4 * zoom;
  const int line = (pixel_font::letter_size.height + 2) * zoom;
  const int width = (static_cast<int>(name_letters) + 10) * pixel_font::letter_size.width * zoom;
  Point corner{screen.width - width - margin, margin};
  list.fill(grown(Rect::at(corner, {width, line * count_of(rows_)}), margin), {10, 12, 18, 216});
  for (const Row& row : rows_) {
    const double share = row.milliseconds / std::max(rows_.front().milliseconds, 0.001);
    list.fill(Rect::at(corner, {round_to_int(width * share), line - zoom}), {70, 110, 190, 110});
    // The end of a long path says most.
    const std::size_t room = name_letters - (row.is_function ? 2 : 0);
    const std::string name = std::string(name_letters - room, ' ') +
                             row.name.substr(row.name.size() - std::min(row.name.size(), room));
    pixel_font::draw(list, fmt::format("{:<{}}{:7.2f} ms", name, name_letters, row.milliseconds),
                     corner + Point{0, zoom},
                     row.is_function ? Color{250, 220, 130} : Color::white(), zoom);
    corner.y += line;
  }
}

}  // namespace rhomb::game
