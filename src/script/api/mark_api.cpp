// What is drawn on the ground, and what can stand there.

#include "script/api/api.hpp"

namespace rhomb::script {

void describe(Record<GroundMark>& record) {
  record.title("MarkOptions",
               "How a [mark on the ground](things.md#marks-on-the-ground) is drawn.");
  record.field("color", &GroundMark::color,
               "Its colour, which may be translucent. Default: white.");
  record.field("width", &GroundMark::width,
               "The width of a line or a rim, in cells. Without it a line is 1/16 wide, and a "
               "circle or cells are filled.");
}

namespace {

using Shape = GroundMark::Shape;

/// One that is at a thing goes with that between ticks.
GroundMark mark_at(const LuaWorld& lua_world, GroundMark mark, Shape shape, const Place& place) {
  mark.shape = shape;
  mark.from = mark.to = lua_world.footing(place);
  if (const auto* thing = std::get_if<ThingHandle*>(&place)) mark.thing = lua_world.id_of(**thing);
  return mark;
}

}  // namespace

void bind_marks(Catalogue& all) {
  Binder<WorldHandle> world(all);
  world.function(
      "draw_line(from, to, options)",
      "Draws a line on the ground for one tick. It runs over hills and under things.",
      [](LuaWorld& self, const Place& from, const Place& to, const Options<GroundMark>& options) {
        GroundMark mark = mark_at(self, options, Shape::line, from);
        mark.to = self.footing(to);
        self.stage().world().add_mark(mark);
      });
  world.function(
      "draw_circle(place, radius, options)",
      "Draws a circle on the ground for one tick. Its radius is in cells. At a thing, it moves "
      "with that.",
      [](LuaWorld& self, const Place& place, Fixed radius, const Options<GroundMark>& options) {
        GroundMark mark = mark_at(self, options, Shape::circle, place);
        mark.radius = radius;
        self.stage().world().add_mark(mark);
      });
  world.function(
      "draw_cells(place, size, options)",
      "Draws a rectangle of so many cells on the ground for one tick, with its middle at the "
      "place. For one cell, give `world:center(x, y)` and `{1, 1}`.",
      [](LuaWorld& self, const Place& place, Offset size, const Options<GroundMark>& options) {
        GroundMark mark = options;
        const Box box = Box::standing(self.footing(place), {size.x, size.y, 0});
        mark.shape = Shape::box;
        mark.from = box.low;
        mark.to = box.high;
        self.stage().world().add_mark(mark);
      });
  world.function(
      "is_free(place, size)",
      "Whether a box of that size, in cells, can stand at a place: it is on the map, and meets no "
      "wall, water, solid thing or mover. For the size you may give a thing, which is then not in "
      "its own way.",
      [](LuaWorld& self, const Place& place, const std::variant<ThingHandle*, Coordinates>& size) {
        game::StageImpl& stage = self.stage();
        if (const auto* own = std::get_if<Coordinates>(&size))
          return stage.simulation().is_free(self.footing(place),
                                            {own->x, own->y, own->z.value_or(1)});
        const ThingId id = self.id_of(*std::get<ThingHandle*>(size));
        const Box box = stage.world().box(id).value_or(Box{});
        return stage.simulation().is_free(self.footing(place), box.high - box.low, id);
      });
}

}  // namespace rhomb::script
