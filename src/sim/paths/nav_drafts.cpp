#include "sim/paths/nav_drafts.hpp"

namespace rhomb::sim {
namespace {

using Kind = Solid::Kind;

/// Heights that are closer than this are one.
constexpr Fixed same_height = 1.0 / 16;

Cell square_of_point(Cell point) {
  return {point.x >> 2, point.y >> 2};
}

/// False only if a disc that goes from one place to another stays clear of a base.
bool may_meet(const Solid& solid, Flat from, Flat to, Fixed radius) {
  const Box& box = solid.box;
  if (std::min(from.x, to.x) - radius >= box.high.x ||
      std::max(from.x, to.x) + radius <= box.low.x ||
      std::min(from.y, to.y) - radius >= box.high.y || std::max(from.y, to.y) + radius <= box.low.y)
    return false;
  return std::ranges::none_of(solid.rim, [&](const RimEdge& edge) {
    return std::min(edge.outside(from), edge.outside(to)) >= radius;
  });
}

}  // namespace

std::optional<Position> warp_between(const WorldState& world, const Probe& probe,
                                     const Solid& solid, Position from, Position to) {
  if (solid.kind == Kind::line) {
    const int number = world.sectors.sides[to_size(solid.side)].switch_number;
    const world::Wiring::Line& line = world.wiring.lines[to_size(number)];
    const bool is_sure = line.warp && line.control.repeats && line.is_for_players &&
                         line.control.trigger == Switch::Trigger::touch &&
                         line.front_side == solid.side;
    return is_sure && crosses(solid, flat(from), flat(to)) ? line.warp->to : std::nullopt;
  }
  if (!solid.is_only_touched() || !world::is_shortcut(world.things[solid.slot].thing) ||
      probe.is_in(solid, from))
    return std::nullopt;
  constexpr int samples = 8;
  for (int i = 1; i <= samples; ++i) {
    if (probe.is_in(solid, from + (to - from) * (Fixed(i) / samples)))
      return world.things[solid.slot].thing.warp->to;
  }
  return std::nullopt;
}

NavDrafts::NavDrafts(Space& space, const NavKind& kind, const Outlook& outlook, Cell chunk)
    : world_(&space.world()),
      space_(&space),
      kind_(&kind),
      outlook_(&outlook),
      probe_(space),
      has_hexagons_(world_->lattice.shape() == GridShape::hexagonal),
      range_{{chunk.x * NavChunk::side - 1, chunk.y * NavChunk::side - 1},
             {(chunk.x + 1) * NavChunk::side + 1, (chunk.y + 1) * NavChunk::side + 1}} {
  all.reserve(squares_.size());
  survey();
  for_each_cell(range_, [&](Cell square) { add_square(square); });
  squares_.back().first = count_of(all);
  for (int draft = 0; draft < count_of(all); ++draft) link(draft);
  keep_to_locks();
  for (int draft = 0; draft < count_of(all) && kind.takes_warps; ++draft) find_jumps(draft);
  for (Draft& draft : all) cut_no_corners(draft);
}

// A square is bare if nothing that matters is within a step of its middle, or of a flier's.
void NavDrafts::survey() {
  const int reach = (kind_->body.radius + (has_hexagons_ ? 0.75 : 0.5)).floor() + 1;
  take_end(0);
  const auto grown = [](Cell first, Cell end, int by) {
    return CellRange{{first.x - by, first.y - by}, {end.x + by, end.y + by}};
  };
  for_each_cell(grown(range_.first, range_.end, reach), [&](Cell square) {
    bool is_heeded = kind_->body.gait == Gait::swimming || kind_->body.gait == Gait::flying;
    bool is_fine = false;
    space_->for_each_at(square, [&](const Solid& solid) {
      is_heeded = is_heeded || probe_.heeds(solid);
      is_fine = is_fine || solid.is_fine;
    });
    if (!is_heeded) return;
    const Cell end = stepped(square, {1, 1});
    for_each_cell(common(grown(square, end, reach), range_),
                  [&](Cell near) { squares_[index_of(near)].is_bare = false; });
    if (!is_fine) return;
    for_each_cell(common(grown(square, end, 1), range_),
                  [&](Cell near) { squares_[index_of(near)].is_fine = true; });
  });
}

void NavDrafts::add_square(Cell square) {
  Square& own = squares_[index_of(square)];
  const Cell cell = world_->lattice.cell_of(square);
  const Position middle = world_->lattice.centre(cell);
  const bool has_ground = kind_->has_ground && world_->cells.contains(cell);
  own.first = count_of(all);
  own.middle = point_near(flat(middle));
  if (own.is_fine) {
    const Cell first{square.x * points_a_cell, square.y * points_a_cell};
    for_each_cell({first, stepped(first, {1, 1}, points_a_cell)},
                  [&](Cell point) { add_point(point, has_ground); });
  } else if (has_ground && own.is_bare) {
    add_draft(raised(flat(middle), world_->heights.at(middle)), own.middle, 0, all.size());
    all.back().ends = 3;
    all.back().is_on_ground = true;
  } else if (has_ground) {
    add_point(own.middle, true);
  }
}

// A flier can also hover at the height of any floor that is next to it.
void NavDrafts::find_heights(Flat place, bool has_ground) {
  const bool flies = kind_->body.gait == Gait::flying;
  const bool is_fine = squares_[index_of(square_at(place))].is_fine;
  heights_.clear();
  if (has_ground) heights_.push_back(world_->heights.at(raised(place, 0)));
  for (const world::TilePlane& plane : world_->planes) {
    if (flies && has_ground && *plane.plane.z > 0)
      heights_.push_back(heights_.front() + *plane.plane.z);
  }
  const Fixed reach = kind_->body.radius + (flies ? (is_fine ? 0.25 : 1) : 0);
  space_->for_each_in(squares_around(place, reach), [&](const Solid& solid) {
    if (solid.kind == Kind::wall || solid.kind > Kind::lift || !overlaps(solid, place, reach))
      return;
    if (const Fixed top = probe_.box_of(solid, place).high.z; top < sky) heights_.push_back(top);
  });
  std::ranges::sort(heights_);
  heights_.erase(std::unique(heights_.begin(), heights_.end()), heights_.end());
}

void NavDrafts::add_draft(Position feet, Cell point, int end, std::size_t first) {
  auto same = std::find_if(all.begin() + static_cast<std::ptrdiff_t>(first), all.end(),
                           [&](const Draft& other) { return other.feet.z >= feet.z; });
  if (same == all.end() || same->feet.z != feet.z) {
    const Fixed cost = kind_->body.gait == Gait::flying ? 1 : cost_at(*world_, feet);
    same = all.insert(
        same, {feet, point,
               static_cast<std::uint32_t>(std::clamp((cost * 256 + 0.5).floor(), 1, 1 << 20))});
    same->next.fill(none);
  }
  same->ends |= static_cast<std::uint8_t>(1 << end);
}

void NavDrafts::add_point(Cell point, bool has_ground) {
  const Body& body = kind_->body;
  const Flat place = place_of(point);
  const std::size_t first = all.size();
  // A link counts up to 256 nodes in a square.
  const std::size_t most = squares_[index_of(square_of_point(point))].is_fine ? 16 : 256;
  for (int end = 0; end < 2; ++end) {
    take_end(end);
    find_heights(place, has_ground);
    for (const Fixed z : heights_) {
      const std::optional<Footing> under = probe_.fit(raised(place, z));
      if (!under || all.size() - first == most || (under->room < 0 && !kind_->has_ground)) continue;
      const Solid* support = under->support;
      const bool hovers = body.gait == Gait::flying && under->floor + body.step < z;
      if ((under->floor != z && !hovers) || (support != nullptr && support->kind == Kind::wall))
        continue;
      add_draft(raised(place, z), point, end, first);
      Draft& draft = *std::find_if(all.begin() + static_cast<std::ptrdiff_t>(first), all.end(),
                                   [&](const Draft& own) { return own.feet.z == z; });
      draft.is_indoors = under->room >= 0;
      draft.is_on_ground = support == nullptr && !hovers;
      draft.is_firm =
          support != nullptr && !hovers && is_over(*support, place) &&
          (support->kind == Kind::floor
               ? !world_->sectors.rooms[to_size(support->room)].is_sloped() && body.radius > 0.2
               : support->kind == Kind::slab ||
                     (support->box.low.z == -sky && support->rim.empty()));
    }
    if (probe_.met_lift()) continue;
    for (Draft& draft : std::span(all).subspan(first)) draft.ends = 3;
    break;
  }
}

std::pair<int, int> NavDrafts::beyond(const Draft& from, std::size_t way) const {
  Cell point = stepped(from.point, directions[way % 8]);
  const Cell square = way < wide ? square_of_point(point)
                                 : stepped(square_of_point(from.point), directions[way % 8]);
  if (!range_.contains(square)) return {};
  const Square& there = squares_[index_of(square)];
  if (way >= wide) point = there.middle;
  const bool is_neighbour =
      way < wide ? there.is_fine
                 : !has_hexagons_ || way < wide + 4 ||
                       std::abs(point.x - from.point.x) + std::abs(point.y - from.point.y) < 8;
  if (!is_neighbour) return {};
  auto [first, end] = in(square);
  if (!there.is_fine) return {first, end};
  while (first < end && all[to_size(first)].point != point) ++first;
  int last = first;
  while (last < end && all[to_size(last)].point == point) ++last;
  return {first, last};
}

// Most steps need no sweep: both ends are on one level or on the ground, and nothing is between.
bool NavDrafts::is_obvious(const Draft& from, const Draft& to, std::size_t way) {
  const Body& body = kind_->body;
  const bool is_level = from.is_firm && to.is_firm && from.feet.z == to.feet.z &&
                        from.is_indoors == to.is_indoors && (way < wide || !from.is_indoors);
  if ((!is_level && !(from.is_on_ground && to.is_on_ground)) || body.gait == Gait::swimming ||
      (body.gait == Gait::flying && from.feet.z > to.feet.z + body.step))
    return false;
  const Fixed swing = is_level ? 0 : 0.5;
  const Fixed low = std::min(from.feet.z, to.feet.z) - swing;
  const Fixed high = std::max(from.feet.z, to.feet.z) + body.height + swing;
  return std::ranges::none_of(near_, [&](const auto& entry) {
    const auto& [solid, box] = entry;
    const bool is_cut = !is_level && solid->kind == Kind::floor && box.high.z + swing > low;
    return ((box.high.z > low && box.low.z < high) || is_cut) &&
           may_meet(*solid, flat(from.feet), flat(to.feet), body.radius);
  });
}

// The top of each tree has a node, and it would take a sweep from each side to find it cut off.
bool NavDrafts::is_too_high(const Draft& low, const Draft& high) const {
  const Fixed step = kind_->body.step + same_height;
  const Fixed reach = std::max(low.feet.z, world_->heights.at(high.feet)) + 0.25 + step;
  return high.feet.z > reach && std::ranges::none_of(near_, [&](const auto& entry) {
           const auto& [solid, box] = entry;
           return !solid->is_fixed() || (box.high.z > reach - step && box.high.z <= reach);
         });
}

// A way that cannot be gone back is a fall. It counts as a step only in sectors, whose levels need
// it.
int NavDrafts::try_step(const Draft& from, std::pair<int, int> there, int end) {
  const Body& body = kind_->body;
  if (is_too_high(from, all[to_size(there.first)]) ||
      (!from.is_indoors && is_too_high(all[to_size(there.second - 1)], from) &&
       body.gait != Gait::flying))
    return none;
  Fixed fall = 0;
  const std::optional<Position> reached =
      probe_.sweep(from.feet, flat(all[to_size(there.first)].feet), &fall);
  if (!reached) return none;
  if (fall > same_height && !from.is_indoors) {
    const std::optional<Position> back = probe_.sweep(*reached, flat(from.feet));
    if (!back || abs(back->z - from.feet.z) > body.step) return none;
  }
  for (int to = there.second; to-- > there.first;) {
    const Fixed rise = all[to_size(to)].feet.z - reached->z;
    if ((all[to_size(to)].ends >> end & 1) != 0 && rise <= body.step + same_height &&
        (body.gait == Gait::flying || rise >= -same_height))
      return to;
  }
  return none;
}

void NavDrafts::link_by(int from, std::size_t first_way, int end) {
  Draft& own = all[to_size(from)];
  const Fixed reach = kind_->body.radius + (first_way == wide ? 1.5 : 0.375);
  near_.clear();
  if (!squares_[index_of(square_of_point(own.point))].is_bare) {
    space_->for_each_in(squares_around(flat(own.feet), reach), [&](const Solid& solid) {
      if (!probe_.heeds(solid) || !overlaps(solid.box, flat(own.feet), reach)) return;
      // Its heights all over the disc that a step can reach.
      Gauge gauge(*world_, outlook_, end == 1);
      const Box box = gauge.box_of(solid, flat(own.feet), reach);
      if (gauge.met_lift()) probe_.box_of(solid, flat(own.feet));
      near_.emplace_back(&solid, box);
    });
  }
  for (std::size_t way = first_way; way < first_way + 8; ++way) {
    const bool is_straight = way < first_way + 4 || (has_hexagons_ && first_way == wide);
    if (is_straight ? own.next[way] != none
                    : own.next[way - 4] == none || own.next[first_way + (way + 1) % 4] == none)
      continue;
    const std::pair there = beyond(own, way);
    int to = there.first;
    if (to == there.second) continue;
    while (to < there.second &&
           !((all[to_size(to)].ends >> end & 1) != 0 && is_obvious(own, all[to_size(to)], way)))
      ++to;
    if (to == there.second) to = try_step(own, there, end);
    if (is_straight) {
      own.next[way] = to;
    } else if (to != none) {
      own.slants |= static_cast<std::uint8_t>(1 << (way % 4 + first_way / 2));
    }
  }
}

void NavDrafts::link(int from) {
  const Draft& own = all[to_size(from)];
  const Cell square = square_of_point(own.point);
  const Square& here = squares_[index_of(square)];
  bool goes_wide = !here.is_fine;
  if (here.is_fine && own.point == here.middle) {
    for_each_cell(common({stepped(square, {-1, -1}), stepped(square, {2, 2})}, range_),
                  [&](Cell near) { goes_wide = goes_wide || !squares_[index_of(near)].is_fine; });
  }
  for (int end = 0; end < 2; ++end) {
    if ((own.ends >> end & 1) == 0) continue;
    take_end(end);
    if (here.is_fine) link_by(from, 0, end);
    if (goes_wide) link_by(from, wide, end);
    if (!probe_.met_lift()) break;
  }
  if (from + 1 < count_of(all) && all[to_size(from + 1)].point == own.point) link_upright(from);
}

void NavDrafts::link_upright(int low) {
  Draft& under = all[to_size(low)];
  Draft& over = all[to_size(low + 1)];
  bool are_joined = under.ends == 1 && over.ends == 2;
  if (kind_->body.gait == Gait::flying) {
    take_end(0);
    probe_.look(over.feet, 0);
    are_joined = probe_.footing(over.feet, flat(over.feet), 0).floor <= under.feet.z;
  }
  if (!are_joined) return;
  under.next[upward] = low + 1;
  over.next[upward + 1] = low;
}

// A step into a warp leads to its other end instead.
void NavDrafts::find_jumps(int from) {
  Draft& own = all[to_size(from)];
  const Fixed reach = kind_->body.radius + 1.5;
  take_end(0);
  space_->for_each_in(squares_around(flat(own.feet), reach), [&](const Solid& solid) {
    for (std::size_t way = 0; way < upward && solid.is_only_touched(); ++way) {
      const auto slant = static_cast<std::uint8_t>(way % 8 < 4 ? 0 : 1 << (way % 4 + way / 8 * 4));
      if (own.next[way] == none && (own.slants & slant) == 0) continue;
      const int next = own.next[way] != none ? own.next[way] : beyond(own, way).first;
      Position there = all[to_size(next)].feet;
      if (own.next[way] == none) there.z = own.feet.z;
      const std::optional<Position> to = warp_between(*world_, probe_, solid, own.feet, there);
      if (!to) continue;
      if (own.next[way] != none) jumps.push_back({from, next, *to});
      own.next[way] = none;
      own.slants &= static_cast<std::uint8_t>(~slant);
    }
  });
}

// A slanting step must end where the two straight ones do, in either order.
void NavDrafts::cut_no_corners(Draft& draft) {
  for (const std::size_t first_way : {std::size_t{0}, wide}) {
    for (std::size_t turn = 0; turn < 4; ++turn) {
      if ((draft.slants >> (turn + first_way / 2) & 1) == 0) continue;
      const auto by = [&](std::size_t one, std::size_t other) {
        const int corner = draft.next[first_way + one];
        return corner == none ? none : all[to_size(corner)].next[first_way + other];
      };
      const int to = by(turn, (turn + 1) % 4);
      if (to == by((turn + 1) % 4, turn)) draft.next[first_way + 4 + turn] = to;
    }
  }
}

}  // namespace rhomb::sim
