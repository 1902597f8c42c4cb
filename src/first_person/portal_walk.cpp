#include "first_person/portal_walk.hpp"

#include <algorithm>
#include <cmath>

namespace rhomb::first_person {

using world::Room;
using world::Side;

const Sighting& PortalWalk::look(const world::Sectors& sectors, const Projection& projection,
                                 const Rect& area) {
  sectors_ = &sectors;
  projection_ = &projection;
  found_.walls.clear();
  found_.planes.clear();
  found_.sky.clear();
  found_.see_through.clear();
  found_.panes.clear();
  rows_used_ = 2 * to_size(area.width);
  found_.rows.resize(std::max(found_.rows.size(), rows_used_));
  std::fill_n(std::fill_n(found_.rows.begin(), area.width, area.y), area.width, area.bottom());
  waiting_.assign(
      1,
      {projection.sector.value(), {area.x, area.right(), -area.x, area.width - area.x}, {1e30, 0}});
  while (!waiting_.empty()) {
    const Window window = waiting_.back();
    waiting_.pop_back();
    visit(window);
  }
  return found_;
}

void PortalWalk::visit(const Window& window) {
  const world::Sector& sector = sectors_->sectors[to_size(window.sector)];
  const std::span<const world::Sector::Edge> rim = sectors_->edges_of(sector);
  const world::Sector::Edge* edge = &rim.back();
  Vec2 from = world::from_eye(edge->from, projection_->eye);
  for (const world::Sector::Edge& next : rim) {
    const Vec2 to = world::from_eye(next.from, projection_->eye);
    if (from.x * to.y > from.y * to.x) {
      const Vec2 a = projection_->turned(from);
      const Vec2 b = projection_->turned(to);
      Strip strip = window.strip;
      if (a.y > 0) strip.left = std::max(strip.left, projection_->column_of(a));
      if (b.y > 0) strip.right = std::min(strip.right, projection_->column_of(b));
      if ((a.y > 0 || b.y > 0) && strip.left < strip.right) {
        const int beyond = edge->opening_count == 1 ? sectors_->openings[edge->first_opening] : -1;
        if (edge->side < 0 && beyond >= 0 &&
            sectors_->sectors[to_size(beyond)].room == sector.room) {
          waiting_.push_back({beyond, strip, window.near});
        } else {
          const Face face = face_of(window, *edge, strip, a, b);
          found_.panes.push_back({strip, window.near, face.nearness, face.room->light});
          edge->opening_count == 0 ? close(face) : open(face);
        }
      }
    }
    edge = &next;
    from = to;
  }
}

PortalWalk::Face PortalWalk::face_of(const Window& window, const world::Sector::Edge& edge,
                                     Strip strip, Vec2 from, Vec2 to) const {
  static constexpr Side bare{};
  const Side& side = edge.side >= 0 ? sectors_->sides[to_size(edge.side)] : bare;
  const Vec2 run = to - from;
  const Ramp sideways = projection_->sideways();
  const double scale = 1 / std::min(from.x * run.y - from.y * run.x, -1e-30);
  const Ramp nearness{(sideways.start * run.y - run.x) * scale, sideways.step * run.y * scale};
  const double length = std::sqrt(run.x * run.x + run.y * run.y) * scale;
  const Vec2 before{static_cast<double>(edge.from.x - side.start.x),
                    static_cast<double>(edge.from.y - side.start.y)};
  const double start = std::sqrt(before.x * before.x + before.y * before.y) / Fixed::one +
                       side.offset_along.to_double();
  const Ramp along{(from.x - from.y * sideways.start) * length + start * nearness.start,
                   -from.y * sideways.step * length + start * nearness.step};
  return {&edge, &sectors_->room_of(window.sector), &side, strip, nearness, along};
}

int PortalWalk::rows_at(const Face& face, Fixed height, int top, int bottom) {
  const auto [left, right] = std::pair(face.strip.left, face.strip.right);
  const int made = static_cast<int>(rows_used_) - left;
  rows_used_ += to_size(right - left);
  if (found_.rows.size() < rows_used_) found_.rows.resize(2 * rows_used_);
  const double rise = projection_->focal.y * (height - projection_->eye.z).to_double();
  const Ramp row{projection_->centre.y + 0.5 - rise * face.nearness.start,
                 -rise * face.nearness.step};
  int* const rows = found_.rows.data();
  for (int x = left; x < right; ++x) {
    const double exact = std::max(row.at(x), static_cast<double>(rows[top + x]));
    rows[made + x] = static_cast<int>(std::min(exact, static_cast<double>(rows[bottom + x])));
  }
  return made;
}

bool PortalWalk::trim(Strip& strip) const {
  const auto is_empty = [&](int x) { return found_.top(strip, x) >= found_.bottom(strip, x); };
  while (strip.left < strip.right && is_empty(strip.left)) ++strip.left;
  while (strip.left < strip.right && is_empty(strip.right - 1)) --strip.right;
  return strip.left < strip.right;
}

void PortalWalk::add_plane(Strip strip, int material, int light, Fixed height) {
  if (!trim(strip)) return;
  if (material == world::sky_material) return found_.sky.push_back(strip);
  found_.planes.push_back({strip, material, light, height});
}

WallPiece PortalWalk::wall(const Face& face, int top, int bottom, Side::Part part,
                           const Room& beyond) const {
  // Between two skies, Doom takes the ceiling beyond for this one.
  const bool skies = face.room->ceiling_material == world::sky_material &&
                     beyond.ceiling_material == world::sky_material;
  const std::array pegs{skies ? beyond.ceiling : face.room->ceiling, face.room->floor,
                        beyond.ceiling, beyond.floor};
  return {{face.strip.left, face.strip.right, top, bottom},
          part.material,
          face.room->light + face.side->light,
          face.nearness,
          face.along,
          (pegs[index_of(part.peg)] + face.side->offset_down - projection_->eye.z).to_double()};
}

void PortalWalk::close(const Face& face) {
  const Room& room = *face.room;
  const auto [left, right, top, bottom] = face.strip;
  const int floor = rows_at(face, room.floor, top, bottom);
  const int ceiling = rows_at(face, room.ceiling, top, floor);
  add_plane({left, right, top, ceiling}, room.ceiling_material, room.light, room.ceiling);
  found_.walls.push_back(wall(face, ceiling, floor, face.side->middle, room));
  add_plane({left, right, floor, bottom}, room.floor_material, room.light, room.floor);
}

void PortalWalk::add_see_through(const Face& face, Strip strip, const Room& beyond) {
  const Side& side = *face.side;
  if (side.middle.material == world::no_material) return;
  const world::Material& material = sectors_->materials[to_size(side.middle.material)];
  const Fixed height =
      sectors_->textures[to_size(material.frames[0])].size().height / material.texels_per_cell;
  const Fixed top = side.offset_down + (side.middle.peg == Side::Peg::floor
                                            ? std::max(face.room->floor, beyond.floor) + height
                                            : std::min(face.room->ceiling, beyond.ceiling));
  const int lowest = rows_at(face, top - height, strip.top, strip.bottom);
  WallPiece piece = wall(face, rows_at(face, top, strip.top, lowest), lowest, side.middle, beyond);
  piece.hung = (top - projection_->eye.z).to_double();
  if (trim(piece.strip)) found_.see_through.push_back(piece);
}

// A floor or a ceiling that goes on unchanged is left for the sector beyond to draw. So is a step
// that has no texture, which levels use on purpose.
void PortalWalk::open(const Face& face) {
  const Room& room = *face.room;
  const std::span<const int> openings =
      std::span(sectors_->openings).subspan(face.edge->first_opening, face.edge->opening_count);
  const Room& lowest = sectors_->room_of(openings.front());
  const Room& highest = sectors_->room_of(openings.back());
  const bool skies = room.ceiling_material == world::sky_material &&
                     highest.ceiling_material == world::sky_material;
  const Fixed own_ceiling = skies ? highest.ceiling : room.ceiling;
  const bool shut = std::max(room.floor, lowest.floor) >= std::min(own_ceiling, highest.ceiling);
  const bool may_go_on = !shut && openings.size() == 1;
  auto [left, right, top, bottom] = face.strip;

  if (!may_go_on || lowest.floor != room.floor || lowest.floor_material != room.floor_material ||
      lowest.light != room.light) {
    const int floor = rows_at(face, room.floor, top, bottom);
    add_plane({left, right, floor, bottom}, room.floor_material, room.light, room.floor);
    bottom = floor;
  }
  if (!may_go_on || !(skies || (highest.ceiling == room.ceiling &&
                                highest.ceiling_material == room.ceiling_material &&
                                highest.light == room.light))) {
    const int ceiling = rows_at(face, own_ceiling, top, bottom);
    add_plane({left, right, top, ceiling}, room.ceiling_material, room.light, room.ceiling);
    top = ceiling;
  }
  for (const int& sector : openings) {
    const Room& beyond = sectors_->room_of(sector);
    const bool is_last = &sector == &openings.back();
    if (beyond.floor > room.floor &&
        (!may_go_on || face.side->lower.material != world::no_material)) {
      const int step = rows_at(face, beyond.floor, top, bottom);
      found_.walls.push_back(wall(face, step, bottom, face.side->lower, beyond));
      bottom = step;
    }
    int lintel = top;
    if (beyond.ceiling < own_ceiling &&
        (!may_go_on || face.side->upper.material != world::no_material)) {
      lintel = shut ? bottom : rows_at(face, beyond.ceiling, top, bottom);
      if (is_last) found_.walls.push_back(wall(face, top, lintel, face.side->upper, beyond));
    }
    if (Strip strip{left, right, lintel, bottom}; trim(strip)) {
      add_see_through(face, {left, right, lintel, bottom}, beyond);
      waiting_.push_back({sector, strip, face.nearness});
    }
    bottom = lintel;
  }
}

}  // namespace rhomb::first_person
