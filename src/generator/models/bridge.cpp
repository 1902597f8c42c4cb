#include "generator/models/bridge.hpp"

#include "generator/models/palette.hpp"

namespace rhomb::generator {
namespace {

constexpr double half_deck = bridge_deck.width / 2.0;
constexpr double half_length = half_deck + bridge_ramp_length;
constexpr double side_thickness = 0.1875;
constexpr double railing_height = 0.55;
constexpr int treads = 8;

double walkway_height(double x) {
  return bridge_height * std::min(1.0, (half_length - std::abs(x)) / bridge_ramp_length);
}

/// Planks laid across the way.
TileModel planks(const char* kind, const Bounds3& box, Random& random) {
  TileModel model{kind, {}, box, ModelLook::block, false, false};
  const int count = static_cast<int>((box.high.x - box.low.x) * 4);
  model.shape.block({box.low, box.high - Vec3{0.02, 0, 0.03}}, timber);
  for (int plank = 0; plank < count; ++plank) {
    const double x = box.low.x + plank * 0.25;
    model.shape.block(
        {{x + 0.025, box.low.y, box.high.z - 0.05}, {x + 0.25, box.high.y, box.high.z}},
        varied(Paint{rgb(0xC29A64), 0.08}, random));
  }
  return model;
}

void add_arch(CompoundShape& shape, Random& random) {
  constexpr double span = 1.55;
  constexpr double rise = 0.56;
  constexpr int stones = 17;
  constexpr double middle = side_thickness / 2;
  for (int stone = 0; stone < stones; ++stone) {
    const Vec2 turn = direction_of((stone + 0.5) * 180 / stones);
    const Vec3 tangent{-turn.y * span, 0, turn.x * rise};
    const Vec3 outward = unit({turn.x * rise, 0, turn.y * span});
    shape.slab(Vec3{turn.x * span, middle, turn.y * rise} + outward * 0.1,
               {tangent * (1.5 / stones) + unit(tangent) * 0.004, outward * 0.11,
                Vec3{0, middle + 0.03, 0}},
               varied(Paint{rgb(0xD8CFBC), 0.05}, random));
  }
  for (int course = 0; course < 5; ++course) {
    for (int stone = 0; stone < 28; ++stone) {
      const Vec3 at{(stone - 13.75 + course % 2 * 0.5) * 0.28, middle, course * 0.15};
      const Vec3 in_arch{at.x / (span + 0.14), 0, (at.z + 0.07) / (rise + 0.12)};
      if (dot(in_arch, in_arch) < 1 || at.z + 0.05 > walkway_height(at.x)) continue;
      shape.block(Bounds3::standing({0.265, side_thickness, 0.135}, at),
                  varied(masonry, random, 0.12));
      shape.block(Bounds3::standing({0.29, side_thickness - 0.03, 0.15}, at), mortar);
    }
  }
}

void add_railing(CompoundShape& shape) {
  constexpr Paint lacquer{rgb(0xB04A36), 0.06};
  const auto foot = [](int post) {
    const double x = std::clamp(post - half_length, 0.08 - half_length, half_length - 0.08);
    return Vec3{x, side_thickness / 2, walkway_height(x)};
  };
  for (int post = 0; post <= 2 * half_length; ++post) {
    shape.block(Bounds3::standing({0.12, 0.12, railing_height + 0.05}, foot(post)), lacquer);
    shape.ball(foot(post) + up(railing_height + 0.09), 0.075, pale_wood);
    if (post == 0) continue;
    shape.beam(foot(post - 1), foot(post), side_thickness, masonry);
    for (const double z : {0.28, railing_height - 0.04}) {
      shape.beam(foot(post - 1) + up(z), foot(post) + up(z), 0.065, lacquer);
    }
  }
}

TileModel side(const char* kind, double y, Random& random) {
  CompoundShape shape;
  add_arch(shape, random);
  add_railing(shape);
  const Bounds3 box{{-half_length, y, 0},
                    {half_length, y + side_thickness, bridge_height + railing_height}};
  TileModel model{kind, {}, box, ModelLook::block, true, false};
  model.shape.add(shape, {0, y, 0});
  return model;
}

}  // namespace

Collection bridge_pieces() {
  Random random(17);
  Collection collection{"bridge"};
  std::vector<TileModel>& models = collection.models;
  models.push_back(side("far railing", -1 - side_thickness, random));
  models.push_back(side("near railing", 1, random));
  models.push_back(planks(
      "deck", {{-half_deck, -1, bridge_height - 0.125}, {half_deck, 1, bridge_height}}, random));
  models.back().solid = true;
  // Each tread has its own box, or the ramp's would hide whoever walks on it.
  constexpr double run = 1.0 * bridge_ramp_length / treads;
  for (int tread = 0; tread < treads; ++tread) {
    for (const double x : {tread * run - half_length, half_length - (tread + 1) * run}) {
      models.push_back(
          planks("tread", {{x, -1, 0}, {x + run, 1, walkway_height(x + run / 2)}}, random));
    }
  }
  for (TileModel& model : models) model.unseen = models[1].shape;
  return collection;
}

TileModel bridge_shadow() {
  TileModel model{"bridge shadow", {}, {}, ModelLook::flat, false};
  for (const TileModel& piece : bridge_pieces().models) model.unseen.add(piece.shape);
  return model;
}

}  // namespace rhomb::generator
