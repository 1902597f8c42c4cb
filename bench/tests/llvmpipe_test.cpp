// Real models, as Rhomb and llvmpipe draw the same triangles.

#include "peers/llvmpipe.hpp"

#include <gtest/gtest.h>

#include "formats/art/model_files.hpp"
#include "peers/gl_meshes.hpp"
#include "pictures.hpp"
#include "rhomb/rhomb.hpp"
#include "world/meshes.hpp"

namespace rhomb::bench {
namespace {

namespace fs = std::filesystem;

constexpr Size frame{640, 480};
constexpr std::int64_t mid_stride = 264;

/// The share of the pixels that are alike, among those in which either differs from the bare scene.
double agreement(const ConstSurfaceView& ours, const ConstSurfaceView& theirs,
                 const ConstSurfaceView& bare) {
  constexpr int tolerance = 8;
  int covered = 0;
  int alike = 0;
  for_each_cell({{}, {frame.width, frame.height}}, [&](Cell cell) {
    const Point at{cell.x, cell.y};
    if (std::max(difference_of(ours.at(at), bare.at(at)),
                 difference_of(theirs.at(at), bare.at(at))) <= 1)
      return;
    ++covered;
    alike += difference_of(ours.at(at), theirs.at(at)) <= tolerance ? 1 : 0;
  });
  EXPECT_GT(covered, 2000);
  return 1.0 * alike / covered;
}

/// One model, made 4 cells across. The knight walks.
struct Exhibit {
  explicit Exhibit(const fs::path& file) {
    const double across = length_of(load_mesh(file)->bounds().size());
    thing = world.add({.type = world.add_type(load_type(file, world, {.scale = 4 / across})),
                       .position = {8, 8, 0.5},
                       .angle = 70,
                       .action = file.stem() == "Knight" ? "Walking_A" : ""});
  }

  World world{
      {.size = {16, 16}, .grid = {.tile_size = {128, 64}}, .background = Color{255, 0, 255}}};
  ThingId thing;
};

class PeerModels : public testing::Test {
 protected:
  void SetUp() override {
    if (!fs::exists(RHOMB_MODELS)) GTEST_SKIP() << "the real models are absent";
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(RHOMB_MODELS)) {
      if (art::is_gltf(entry.path())) files.push_back(entry.path());
    }
    ASSERT_FALSE(files.empty());
  }

  std::vector<fs::path> files;
  Renderer renderer;
};

TEST_F(PeerModels, AgreeWithLlvmpipeInFirstPerson) {
  const Eye eye{.feet = {10, 11.5, 2.5},
                .angle = 240,
                .pitch = -30,
                .milliseconds = mid_stride,
                .levels_of_detail = false};
  for (const fs::path& file : files) {
    Exhibit exhibit(file);
    const auto picture = [&] {
      Surface own(frame, PixelFormat::xrgb8888);
      DrawList list;
      FirstPersonView(exhibit.world).paint(frame, eye, list);
      renderer.draw(list, own);
      return own;
    };
    const Surface ours = picture();
    std::vector<first_person::Scene> scenes;
    scenes.push_back(first_person::SceneMaker(*WorldAccess::share(exhibit.world)).make(frame, eye));
    exhibit.world.remove(exhibit.thing);
    EXPECT_GT(agreement(ours, llvmpipe(scenes)(0), picture()), 0.98) << file;
  }
}

TEST_F(PeerModels, AgreeWithLlvmpipeFromAbove) {
  constexpr double heading = 112.5;
  GlContext context(frame);
  glClearColor(1, 0, 1, 1);
  for (const fs::path& file : files) {
    Exhibit exhibit(file);
    const WorldState& world = *WorldAccess::share(exhibit.world);
    const IsoView view(exhibit.world);
    const Lens lens{.milliseconds = mid_stride, .heading = heading};
    const Vec2 foot = view.project({8, 8}, heading);
    const Rect area = Rect::at({round_to_int(foot.x) - 320, round_to_int(foot.y) - 340}, frame);
    const auto seen = [&](Position place) {
      const Vec2 pixel = view.project(place, heading) - to_vec2(area.corner());
      return Vec3{pixel.x, pixel.y, place.z.to_double()};
    };
    const Affine to_pixels{
        {seen({1, 0}) - seen({}), seen({0, 1}) - seen({}), seen({0, 0, 1}) - seen({})}, seen({})};
    const mesh::Instance own =
        mesh::placed(world::assembly_of(world, exhibit.thing.slot, {mid_stride}),
                     world::placement_of(world, exhibit.thing.slot))
            .front();
    const TriangleMesh triangles = own.member.mesh->triangles(own.member.pose, 0);
    MeshDraw draw = own.draw(to_pixels, mesh::sun_for(45 - heading));
    draw.mesh = &triangles;
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    GlMeshes(frame, true).draw(draw);
    const Surface ours = fresh_picture(view, area, lens, {255, 0, 255});
    exhibit.world.remove(exhibit.thing);
    EXPECT_GT(agreement(ours, context.finish(), fresh_picture(view, area, lens, {255, 0, 255})),
              0.98)
        << file;
  }
}

}  // namespace
}  // namespace rhomb::bench
