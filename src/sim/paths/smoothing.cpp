#include "sim/paths/smoothing.hpp"

namespace rhomb::sim {
namespace {

class Smoother {
 public:
  Smoother(const NavGraph& graph, std::span<const Bystander> bystanders)
      : world_(graph.space().world()),
        graph_(graph),
        body_(graph.kind().body),
        bystanders_(bystanders),
        probe_(graph.space()),
        middle_(graph.space()) {}

  /// `way` has more than two points.
  bool can_skip(std::span<const Position> way) {
    Fixed cost = 0;
    for (std::size_t i = 1; i < way.size(); ++i) {
      if (flat(way[i]) == flat(way[i - 1]) && way[i].z != way[i - 1].z) return false;
      cost += length_of(flat(way[i]) - flat(way[i - 1])) * (cost_of(way[i]) + cost_of(way[i - 1])) *
              0.5;
    }
    return is_straight(way.front(), way.back(), cost, false) ||
           (probe_.met_lift() && is_straight(way.front(), way.back(), cost, true));
  }

 private:
  [[nodiscard]] Fixed cost_of(Position place) const {
    return body_.gait == Gait::flying ? 1 : cost_at(world_, place);
  }

  /// Of the last step of the probe.
  [[nodiscard]] bool is_disturbed(Position from, Position to) const {
    const auto warps = [&](const Solid* solid) {
      return warp_between(world_, probe_, *solid, from, to).has_value();
    };
    return std::ranges::any_of(bystanders_,
                               [&](const Bystander& other) { return other.is_at(to); }) ||
           (graph_.kind().takes_warps && std::ranges::any_of(probe_.near(), warps));
  }

  bool is_straight(Position from, Position to, Fixed budget, bool lifts_up) {
    probe_.take(body_, &graph_.outlook(), lifts_up);
    middle_.take({1.0 / 64, body_.height, body_.step, body_.gait}, &graph_.outlook(), lifts_up);
    const Flat run = flat(to) - flat(from);
    const int steps = (length_of(run) / std::min<Fixed>(probe_.longest_step(), 0.25)).floor() + 1;
    Position feet = from;
    Fixed costs = 0;
    for (int i = 1; i <= steps; ++i) {
      Fixed fall = 0;
      const std::optional<Position> next = probe_.sweep(
          feet, flat(from) + scaled(run, Fixed::from_raw(i), Fixed::from_raw(steps)), &fall);
      if (!next || fall > body_.step || is_disturbed(feet, *next)) return false;
      feet = *next;
      costs += cost_of(feet);
      if (body_.gait == Gait::flying || probe_.is_in_the_open()) continue;
      middle_.look(feet, 0);
      if (middle_.footing(feet, flat(feet), 0).floor < feet.z - body_.step) return false;
    }
    return abs(feet.z - to.z) <= body_.step && costs / steps * length_of(run) <= budget + 1.0 / 16;
  }

  const WorldState& world_;
  const NavGraph& graph_;
  Body body_;
  std::span<const Bystander> bystanders_;
  Probe probe_;
  Probe middle_;
};

// The reach doubles for as long as that works, and is then narrowed down.
template <typename CanSkip>
void pull_tight(std::vector<Position>& points, const CanSkip& can_skip) {
  std::vector<Position> kept{points.front()};
  for (std::size_t from = 0; from + 1 < points.size();) {
    std::size_t good = 1;
    std::size_t bad = points.size() - from;
    for (bool grows = true; good + 1 < bad;) {
      const std::size_t reach = grows ? std::min(2 * good, bad - 1) : (good + bad) / 2;
      const bool works = can_skip(std::span(points).subspan(from, reach + 1));
      (works ? good : bad) = reach;
      grows = grows && works;
    }
    from += good;
    kept.push_back(points[from]);
  }
  points = std::move(kept);
}

}  // namespace

void smooth(const NavGraph& graph, std::vector<Position>& points,
            std::span<const Bystander> bystanders) {
  Smoother smoother(graph, bystanders);
  pull_tight(points, [&](std::span<const Position> way) { return smoother.can_skip(way); });
}

void smooth(const PlainGrid& grid, Cell first, Fixed radius, std::vector<Position>& points) {
  pull_tight(points, [&](std::span<const Position> way) {
    const Flat from = flat(way.front()) - Flat{first.x, first.y};
    const Flat run = flat(way.back()) - flat(way.front());
    const int steps = (length_of(run) / std::min<Fixed>(radius, 0.25)).floor() + 1;
    bool is_free = true;
    for (int i = 1; i < steps && is_free; ++i) {
      const Flat place = from + scaled(run, Fixed::from_raw(i), Fixed::from_raw(steps));
      for_each_cell(squares_around(place, radius - Probe::slack), [&](Cell square) {
        is_free = is_free &&
                  (grid.is_free(square) ||
                   !overlaps({{square.x, square.y}, {square.x + 1, square.y + 1}}, place, radius));
      });
    }
    return is_free;
  });
}

}  // namespace rhomb::sim
