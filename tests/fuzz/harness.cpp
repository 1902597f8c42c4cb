#include "harness.hpp"

#include <fstream>

#include <unistd.h>

#include "core/file_sandbox.hpp"
#include "world/world_state.hpp"

namespace rhomb::test {
namespace {

namespace fs = std::filesystem;

constexpr Size frame{96, 64};

Renderer& renderer() {
  static Renderer own({.threads = 1});
  return own;
}

}  // namespace

fs::path file_of(const char* name, std::string_view bytes) {
  fs::path file = std::to_string(getpid()) + name;
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

fs::path sealed(std::string_view bytes, const char* kind, const saves::MapMark& map) {
  fs::path file = file_of(".sealed", bytes);
  const auto whole = nlohmann::json::parse(bytes, nullptr, false);
  if (whole.contains("content") && whole["content"].is_object() && bytes.size() % 16 != 0)
    saves::write_envelope(file, kind, map, whole["content"]);
  return file;
}

void draw(const World& world) {
  const FirstPersonView inside(world);
  const Eye eye = inside.start();
  Surface target(frame, PixelFormat::xrgb8888);
  DrawList list;
  inside.paint(frame, eye, list);
  renderer().draw(list, target);
  Surface bits(frame, PixelFormat::mono);
  inside.draw_one_bit(bits, eye, Fill::dots, renderer());

  IsoView above(world);
  for (const double heading : {0.0, 67.5}) {
    Camera camera(world, frame);
    camera.look_at(eye.feet);
    camera.turn_to(heading);
    camera.settle();
    above.show(camera.area(), camera.lens(500), renderer());
    static_cast<void>(above.pick(camera.area().corner() + Point{48, 32}, camera.lens()));
  }
}

cli::StrollOptions stroll_in_keep() {
  cli::StrollOptions options;
  options.view.map = "keep.tmx";
  options.view.renderer.threads = 1;
  return options;
}

const saves::MapMark& mark_of_keep() {
  static const saves::MapMark mark =
      saves::mark_of(*WorldAccess::share(tiled::make_world(tiled::load("keep.tmx"))));
  return mark;
}

void play(World& world) {
  Simulation simulation(world);
  const ThingId walker = world.add({.position = FirstPersonView(world).start().feet});
  simulation.set_body(walker, Body{});
  simulation.steer(walker, {12, 5});
  for (int tick = 0; tick < 8; ++tick) {
    simulation.use(walker);
    simulation.tick();
  }
  draw(world);
}

void show(const fs::path& art, const ArtOptions& options) {
  World world({.size = {4, 4}});
  world.add({.type = world.add_type(load_type(art, world, options)), .position = {2.5, 2}});
  draw(world);
}

}  // namespace rhomb::test

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  rhomb::FileSandbox fence(".");
  const rhomb::FileSandbox::Scope fenced(&fence);
  try {
    rhomb::test::fuzz({data, size});
  } catch (const rhomb::Error&) {
  }
  return 0;
}
