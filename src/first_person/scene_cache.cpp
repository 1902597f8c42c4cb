#include "first_person/scene_cache.hpp"

namespace rhomb::first_person {
namespace {

using geometry::GridChunk;
using geometry::ModelCache;

constexpr std::int64_t most_ground_texels = 1 << 25;

Box box_of_chunk(Cell place) {
  constexpr int side = GridChunk::side;
  return {{place.x * side, place.y * side}, {(place.x + 1) * side, (place.y + 1) * side}};
}

Vec2 ground_of(Position place) {
  return {place.x.to_double(), place.y.to_double()};
}

}  // namespace

CellRange chunks_around(const Extent& squares) {
  const Rect all = squares.pixels();
  constexpr int bits = GridChunk::side_bits;
  return {{all.x >> bits, all.y >> bits}, {(all.right() >> bits) + 1, (all.bottom() >> bits) + 1}};
}

CellRange SceneCache::chunks_near(Position eye) const {
  return chunks_around(Extent{ground_of(eye), ground_of(eye)}.grown(1.5 * world_->options.fog_end +
                                                                    GridChunk::side));
}

void SceneCache::drop_edited(const world::Change& change) {
  if (change.of_sector || chunks_.empty()) return;
  const world::TypeEntry& type = world_->types[change.type];
  Extent reach = type.about_cell.moved(type.form.cell_centre - type.form.foot);
  reach.add(type.form.cell_centre - type.form.foot);
  reach = reach.through(world_->lattice.step_to_ground());
  reach.add(Vec2{});
  const CellRange stale = chunks_around(
      Extent{ground_of(change.box.low) + reach.low, ground_of(change.box.high) + reach.high}.grown(
          2));
  if (count_in(stale) < std::ssize(chunks_))
    return for_each_cell(stale, [&](Cell place) { chunks_.erase(place); });
  std::erase_if(chunks_, [&](const auto& entry) { return stale.contains(entry.first); });
}

void SceneCache::catch_up(Position eye) {
  constexpr std::size_t most_chunks = 1024;
  const bool known =
      world_->journal.replay(revision_, [&](const world::Change& change) { drop_edited(change); });
  revision_ = world_->journal.revision();
  const bool full = models == nullptr || models->ground_texels() > most_ground_texels;
  if (full) {
    models = std::make_shared<ModelCache>(*world_);
    plans_ = {};
  }
  models->textures.catch_up();
  casters.catch_up();
  if (full || !known) chunks_.clear();
  if (std::max(chunks_.size(), plans_.chunks.size()) <= most_chunks) return;
  const CellRange near = chunks_near(eye);
  std::erase_if(chunks_, [&](const auto& entry) { return !near.contains(entry.first); });
  std::erase_if(plans_.chunks, [&](Cell place) { return !near.contains(place); });
}

std::shared_ptr<const GridChunk> SceneCache::chunk(Cell place) {
  if (const auto known = chunks_.find(place); known != chunks_.end()) return known->second;
  Extent picture = Extent::of(world_->picture);
  picture.add(world_->lattice.geometry().bounds(world_->cells));
  if (!world_->lattice.project(box_of_chunk(place))
           .meets(picture.grown(4 * world_->lattice.geometry().cell_size().width)))
    return nullptr;
  return chunks_[place] = std::make_shared<GridChunk>(*world_, place, *models);
}

void SceneCache::plan_type(TypeId type) {
  // Of a large sheet, few frames are ever seen at once.
  constexpr int most_frames = 16;
  const world::TypeEntry& entry = world_->types[type];
  if (!entry.is_drawn() || !plans_.types.insert(type).second) return;
  plans_.chores.emplace_back([this, type] { casters.prepare(type); });
  const Mesh* mesh = entry.type.mesh.get();
  const int count =
      mesh != nullptr ? mesh->level_for(0) + 1 : std::clamp(entry.frames, 1, most_frames);
  for (int i = 0; i < count; ++i) {
    plans_.chores.emplace_back([this, type, mesh, i] {
      mesh != nullptr ? static_cast<void>(mesh->triangles(i))
                      : static_cast<void>(models->model(type, i));
    });
  }
}

void SceneCache::plan_pile(ModelCache::Pile* pile) {
  constexpr std::size_t most_moments = 32;
  if (pile == nullptr || !plans_.piles.insert(pile).second) return;
  std::vector<std::int64_t> moments{0};
  for (const ModelCache::Sheet& sheet : *pile->sheets) {
    for (const int length : world_->types[sheet.type].type.milliseconds) {
      if (moments.size() < most_moments) moments.push_back(moments.back() + length);
    }
  }
  for (const std::int64_t moment : moments)
    plans_.chores.emplace_back([this, pile, moment] { models->skin_of(*pile, moment); });
}

bool SceneCache::plan_nearest_chunk(Position eye) {
  std::optional<Cell> nearest;
  double least = 1.5 * world_->options.fog_end + GridChunk::side;
  for_each_cell(chunks_near(eye), [&](Cell place) {
    const Box box = box_of_chunk(place);
    const double distance = length_of(
        Bounds3{to_vec3(box.low), to_vec3(box.high)}.seen_from(to_vec3(Position{eye.x, eye.y})));
    if (distance < least && !plans_.chunks.contains(place))
      std::tie(nearest, least) = std::pair(place, distance);
  });
  if (!nearest) return false;
  plans_.chunks.insert(*nearest);
  world_->things.for_each_near(box_of_chunk(*nearest), [&](std::uint32_t slot) {
    const Thing& thing = world_->things[slot].thing;
    if (!geometry::lies_on_ground(*world_, thing)) plan_type(thing.type);
  });
  const std::shared_ptr<const GridChunk> own = world_->has_country() ? chunk(*nearest) : nullptr;
  if (!own) return true;
  for (const GridChunk::Standing& tile : own->standing) plan_type(tile.type);
  for (ModelCache::Pile* pile : own->piles) plan_pile(pile);
  return true;
}

void SceneCache::prepare(Position eye, Deadline deadline) {
  catch_up(eye);
  while (!deadline.has_passed() && models->ground_texels() < most_ground_texels / 2) {
    if (!plans_.chores.empty()) {
      plans_.chores.front()();
      plans_.chores.pop_front();
    } else if (plans_.textures < world_->optics.textures.size()) {
      models->textures.texture(static_cast<int>(plans_.textures++));
    } else if (!plan_nearest_chunk(eye)) {
      return;
    }
  }
}

}  // namespace rhomb::first_person
