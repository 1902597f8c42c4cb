#include "first_person/sectors/portal_walk.hpp"

#include <algorithm>
#include <cmath>

namespace rhomb::first_person {

using world::Room;
using world::Side;

const VisibleSet& PortalWalk::look(const Projection& projection, const Rect& area) {
  sectors_ = &projection.world->sectors;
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
      1, {projection.convex.value(), {area.x, area.right(), -area.x, area.width - area.x}});
  while (!waiting_.empty()) {
    const PortalWindow window = waiting_.back();
    waiting_.pop_back();
    visit(window);
  }
  return found_;
}

void PortalWalk::visit(const PortalWindow& window) {
  const std::span<const world::Convex::Edge> rim = sectors_->edges_of(window.convex);
  const world::Convex::Edge* edge = &rim.back();
  Vec2 from = world::from_eye(edge->from, projection_->eye);
  for (const world::Convex::Edge& next : rim) {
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
            sectors_->sector_of(beyond) == sectors_->sector_of(window.convex)) {
          waiting_.push_back({beyond, strip});
        } else {
          const Face face = face_of(window, *edge, strip, a, b);
          found_.panes.push_back({strip, face.inverse_depth});
          edge->opening_count == 0 ? close(face) : open(face);
        }
      }
    }
    edge = &next;
    from = to;
  }
}

PortalWalk::Face PortalWalk::face_of(const PortalWindow& window, const world::Convex::Edge& edge,
                                     Strip strip, Vec2 from, Vec2 to) const {
  const Side& side = sectors_->side_of(edge);
  const Vec2 run = to - from;
  const Gradient sideways = projection_->sideways();
  const double scale = 1 / std::min(from.x * run.y - from.y * run.x, -1e-30);
  const Gradient inverse_depth{(sideways.start * run.y - run.x) * scale,
                               sideways.step * run.y * scale};
  const double length = std::sqrt(run.x * run.x + run.y * run.y) * scale;
  const double start =
      side.along(edge.from) +
      static_cast<double>(projection_->milliseconds * side.scroll / 1000 % 4096) / 64;
  const Gradient along{(from.x - from.y * sideways.start) * length + start * inverse_depth.start,
                       -from.y * sideways.step * length + start * inverse_depth.step};
  return {&edge,         window.convex, &sectors_->shown_room_of(window.convex), &side, strip,
          inverse_depth, along};
}

int PortalWalk::rows_at(const Face& face, Fixed height, int top, int bottom) {
  const auto [left, right] = std::pair(face.strip.left, face.strip.right);
  const int made = static_cast<int>(rows_used_) - left;
  rows_used_ += to_size(right - left);
  if (found_.rows.size() < rows_used_) found_.rows.resize(2 * rows_used_);
  const double rise = projection_->focal.y * (height - projection_->eye.z).to_double();
  const Gradient row{projection_->centre.y + 0.5 - rise * face.inverse_depth.start,
                     -rise * face.inverse_depth.step};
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

void PortalWalk::add_plane(const Face& face, int top, int bottom, bool is_floor) {
  Strip strip{face.strip.left, face.strip.right, top, bottom};
  if (!trim(strip)) return;
  const Room& room = *face.room;
  const int material = is_floor ? room.floor_material : room.ceiling_material;
  if (material == world::sky_material) return found_.sky.push_back(strip);
  found_.planes.push_back({strip, material,
                           room.light + (is_floor ? room.floor_light : room.ceiling_light),
                           is_floor ? room.floor : room.ceiling, face.inverse_depth});
}

WallPiece PortalWalk::wall(const Face& face, int top, int bottom, Side::Part part,
                           const Room& beyond) const {
  const double offset = part.offset_along.to_double();
  return {{face.strip.left, face.strip.right, top, bottom},
          part.material,
          face.room->light + face.side->light,
          face.convex,
          face.edge,
          face.inverse_depth,
          {face.along.start + offset * face.inverse_depth.start,
           face.along.step + offset * face.inverse_depth.step},
          projection_->rise_to(face.side->top_of(part, *face.room, beyond)),
          part.scale};
}

void PortalWalk::close(const Face& face) {
  const Room& room = *face.room;
  const auto [left, right, top, bottom] = face.strip;
  const int floor = rows_at(face, room.floor, top, bottom);
  const int ceiling = rows_at(face, room.ceiling, top, floor);
  add_plane(face, top, ceiling, false);
  found_.walls.push_back(wall(face, ceiling, floor, face.side->middle, room));
  add_plane(face, floor, bottom, true);
}

void PortalWalk::add_see_through(const Face& face, Strip strip, const Room& beyond) {
  const Side& side = *face.side;
  if (side.middle.material == world::no_material) return;
  const auto [top, bottom] =
      world::Sectors::see_through_heights(projection_->world->optics, side, *face.room, beyond);
  const int lowest = rows_at(face, bottom, strip.top, strip.bottom);
  WallPiece piece = wall(face, rows_at(face, top, strip.top, lowest), lowest, side.middle, beyond);
  piece.hung = projection_->rise_to(top);
  if (trim(piece.strip)) found_.see_through.push_back(piece);
}

// A floor or a ceiling that goes on unchanged is left for the sector beyond to draw. So is a step
// that has no texture, which levels use on purpose.
void PortalWalk::open(const Face& face) {
  const Room& room = *face.room;
  const std::span<const int> openings = sectors_->openings_of(*face.edge);
  const Room& lowest = sectors_->shown_room_of(openings.front());
  const Room& highest = sectors_->shown_room_of(openings.back());
  const bool skies = room.ceiling_material == world::sky_material &&
                     highest.ceiling_material == world::sky_material;
  const Fixed own_ceiling = skies ? highest.ceiling : room.ceiling;
  const bool shut = std::max(room.floor, lowest.floor) >= std::min(own_ceiling, highest.ceiling);
  const bool may_go_on = !shut && openings.size() == 1;
  auto [left, right, top, bottom] = face.strip;

  if (!may_go_on || lowest.floor != room.floor || lowest.floor_material != room.floor_material ||
      lowest.light != room.light || lowest.floor_light != room.floor_light) {
    const int floor = rows_at(face, room.floor, top, bottom);
    add_plane(face, floor, bottom, true);
    bottom = floor;
  }
  const bool same_light =
      highest.light == room.light && highest.ceiling_light == room.ceiling_light;
  if (!may_go_on || (skies ? !same_light && projection_->world->optics.as_in_doom
                           : !same_light || highest.ceiling != room.ceiling ||
                                 highest.ceiling_material != room.ceiling_material)) {
    const int ceiling = rows_at(face, own_ceiling, top, bottom);
    add_plane(face, top, ceiling, false);
    top = ceiling;
  }
  for (const int& convex : openings) {
    const Room& beyond = sectors_->shown_room_of(convex);
    const bool is_last = &convex == &openings.back();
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
      waiting_.push_back({convex, strip});
    }
    bottom = lintel;
  }
}

}  // namespace rhomb::first_person
