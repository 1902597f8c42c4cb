#include "harness.hpp"

#include <fstream>

#include <fmt/core.h>
#include <unistd.h>

#include "core/file_sandbox.hpp"
#include "core/numbers.hpp"
#include "formats/fingerprint.hpp"
#include "formats/saves/archive.hpp"
#include "world/world_state.hpp"

namespace rhomb::test {
namespace {

namespace fs = std::filesystem;

constexpr Size frame{96, 64};

Renderer& renderer() {
  static Renderer own({.threads = 1});
  return own;
}

void find_packed(json& value, std::vector<json*>& found) {
  constexpr std::string_view zstandard_in_base64 = "KLUv/";
  if (value.is_string() && value.get_ref<std::string&>().starts_with(zstandard_in_base64))
    found.push_back(&value);
  if (!value.is_structured()) return;
  for (json& item : value) find_packed(item, found);
}

/// Changes bytes within the packed strings, which a mutation of their text could only spoil. Each
/// change is five letters: one for the string, two for the place and two for the new byte.
void change_packed(json& content, std::string_view changes) {
  std::vector<json*> packed;
  find_packed(content, packed);
  for (; changes.size() >= 5 && !packed.empty(); changes.remove_prefix(5)) {
    const auto digit = [&](std::size_t i) { return to_size(changes[i] & 63); };
    json& text = *packed[digit(0) % packed.size()];
    std::string bytes = saves::decompressed(text);
    if (bytes.empty()) continue;
    bytes[(digit(1) * 64 + digit(2)) % bytes.size()] = static_cast<char>(digit(3) * 64 + digit(4));
    text = saves::compressed(bytes);
  }
}

}  // namespace

fs::path file_of(const char* name, std::string_view bytes) {
  fs::path file = std::to_string(getpid()) + name;
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

fs::path sealed(std::string_view bytes, const char* kind, const saves::MapMark& map) {
  fs::path file = file_of(".sealed", bytes);
  json whole;
  try {
    whole = saves::parse(bytes);
  } catch (const std::exception&) {  // The reader is to refuse it.
  }
  if (!whole.contains("content") || !whole["content"].is_object() || bytes.size() % 16 == 0)
    return file;
  map.add_to(whole["content"]);
  json& content = whole["content"];
  if (whole["fuzz"].is_string()) change_packed(content, whole["fuzz"].get<std::string>());
  const std::string text = saves::text_of(content);
  return file_of(".sealed",
                 fmt::format("{{\"format\": \"rhomb {}\", \"version\": {}, \"checksum\": "
                             "\"{:016x}\", \"content\":\n{}}}",
                             kind, whole["version"] == 1 ? 1 : 2, fingerprint_of(text), text));
}

void run(game::Loop& loop, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    if (tick == ticks / 2) loop.take({.pressed = {"tab"}}, frame);
    loop.tick();
    if (tick % 20 == 0) loop.draw();
  }
  loop.hash();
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

cli::PlayFlags flags_for_keep() {
  cli::PlayFlags flags;
  flags.view.map = "keep.tmx";
  flags.view.renderer = flags.loop.renderer = {1};
  flags.loop.window = frame;
  return flags;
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
  Type type = load_type(art, world, options);
  world.add({.type = world.add_type(type), .position = {2.5, 2}});
  if (!type.mesh) return draw(world);
  world.add({.type = world.add_type(type), .position = {1, 2}, .mover = true, .light = Light{}});
  type.blocks = Blocks::everything;
  type.collision = Collision::mesh;
  world.add({.type = world.add_type(type), .position = {3, 3}, .angle = 30});
  play(world);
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
