// glTF models: how they are read, drawn and felt.

#include <gmock/gmock.h>

#include "art/gltf_builder.hpp"
#include "core/files.hpp"
#include "first_person/views.hpp"
#include "iso/scenes.hpp"
#include "mesh/mesh.hpp"

namespace rhomb::test {
namespace {

using testing::HasSubstr;
using Json = GltfBuilder::Json;

class Models : public testing::Test {
 protected:
  ThingId stand(Thing thing = {.position = {4, 4}, .angle = 90},
                Collision collision = Collision::box) {
    Type type = load_type(file.write(folder), world);
    type.blocks = Blocks::everything;
    type.collision = collision;
    thing.type = world.add_type(type);
    return world.add(thing);
  }
  /// Two cells a side, level, one cell up. Its texture's top is toward -y.
  void add_sheet(const Json& material) {
    file.node({-1, 1, -1, -1, 1, 1, 1, 1, 1, -1, 1, -1, 1, 1, 1, 1, 1, -1}, material);
    file.attribute("TEXCOORD_0", {0, 0, 0, 1, 1, 1, 0, 0, 1, 1, 1, 0}, 2);
  }
  /// Red, green, and under those blue and clear.
  Json texture() {
    Surface picture({2, 2});
    for (const auto& [at, color] : {std::pair(Point{0, 0}, red), {{1, 0}, green}, {{0, 1}, blue}})
      picture.view().set(at, color);
    save_image(folder / "four colours.png", picture);
    file.root["images"] = {{{"uri", "four%20colours.png"}}};
    file.root["textures"] = {{{"source", 0}}};
    return {{"index", 0}};
  }
  /// The middle of where the model is in a pose.
  Vec3 middle_at(const std::string& action, int milliseconds) {
    const std::shared_ptr<const Mesh> mesh = load_mesh(file.write(folder));
    return mesh->bounds({{mesh->asset().find_clip(action), milliseconds}}).middle();
  }

  /// Two legs under a beam: red at low x, green at high x, and blue above.
  const std::vector<RealBox> arch{{{2.5, 3.75, 0}, {0.5, 1, 1.5}},
                                  {{5, 3.5, 0}, {0.5, 0.5, 1.5}},
                                  {{2.5, 3.5, 1.5}, {3, 1, 0.5}}};
  void add_arch() {
    for (std::size_t i = 0; i < arch.size(); ++i) {
      const Vec3 low{arch[i].low[0] - 4, arch[i].low[2], arch[i].low[1] - 4};
      file.node(GltfBuilder::boxes(
                    {{low, low + Vec3{arch[i].size[0], arch[i].size[2], arch[i].size[1]}}}),
                GltfBuilder::unlit(i == 0 ? 1 : 0, i == 1 ? 1 : 0, i == 2 ? 1 : 0),
                i == 2 ? "beam" : "leg");
    }
  }

  Folder folder;
  GltfBuilder file;
  World world{{.size = {12, 12}, .background = Color::black()}};
  IsoView view{world};
};

TEST_F(Models, ShowAndArePickedAsARayCasterHasThemFromAbove) {
  add_arch();
  const ThingId id = stand();
  for (const double heading : {0.0, 31.0, 90.0, 202.5}) {
    const Surface picture = picture_of(view, Rect::at({}, view.size()), {.heading = heading});
    int covered = 0;
    int wrong = 0;
    for_each_cell({{}, {view.size().width, view.size().height}}, [&](Cell at) {
      const auto hits = hits_at(Point{at.x, at.y} - origin_of(view), arch, {heading, 6});
      covered += hits.empty() ? 0 : 1;
      const Color expected =
          hits.empty() ? Color::clear() : std::array{red, green, blue}[hits.back().second];
      wrong += picture.view().at({at.x, at.y}) == expected ? 0 : 1;
    });
    EXPECT_LT(wrong * 100, covered) << heading;
    const Hit hit = view.pick(pixel_of(view, {3, 4, 2}, heading), {.heading = heading}).value();
    EXPECT_EQ(hit.thing, id);
    EXPECT_NEAR(hit.position.z.to_double(), 2, 0.02);
    EXPECT_EQ(hit.normal, (Offset{0, 0, 1}));
  }
}

TEST_F(Models, TurnWithTheirAngleAndArePickedInFirstPerson) {
  add_arch();
  const ThingId id = stand({.position = {4, 4}, .angle = 0});
  const FirstPersonView inside(world);
  const Size size{320, 200};
  const Eye eye{.feet = {9, 4}, .angle = 180};
  const auto pixel = [&](Position place) {
    const Vec2 own = inside.project(size, eye, place).value();
    return Point{floor_to_int(own.x), floor_to_int(own.y)};
  };
  const Surface frame = frame_of(inside, size, eye);
  EXPECT_EQ(frame.view().at(pixel({4.75, 5.25, 0.7})), red);
  EXPECT_EQ(frame.view().at(pixel({4, 2.75, 0.7})), green);
  const Hit hit = inside.pick(size, eye, pixel({4.5, 4, 1.75})).value();
  EXPECT_EQ(hit.thing, id);
  EXPECT_NEAR(hit.position.x.to_double(), 4.5, 0.01);
  EXPECT_EQ(hit.normal, (Offset{1, 0, 0}));
  world.edit(id, [](Thing& own) { own.hidden_nodes = {"BEAM"}; });
  EXPECT_NE(frame_of(inside, size, eye).view().at(pixel({4.5, 4, 1.75})), blue);
  EXPECT_EQ(*world.box(id), (Box{{3.5, 2.5, 0}, {4.75, 5.5, 2}}));
}

TEST_F(Models, HaveTheColoursOfTheirMaterials) {
  const auto corners = [&](
                           const Json& material, const std::function<void()>& more = [] {}) {
    file = {};
    texture();
    add_sheet(material);
    more();
    const ThingId id = stand();
    std::vector<Color> seen;
    for (const Position place :
         {Position{3.5, 3.5, 1}, {4.5, 3.5, 1}, {3.5, 4.5, 1}, {4.5, 4.5, 1}})
      seen.push_back(color_at(view, place));
    world.remove(id);
    return seen;
  };
  const Color clear = Color::clear();
  // Light adds up in linear shares, and half of it shows as 188.
  EXPECT_EQ(corners(GltfBuilder::unlit(0.5, 1, 0))[0], (Color{188, 255, 0}));
  EXPECT_EQ(corners(GltfBuilder::unlit(0.5, 1, 1),
                    [&] { file.attribute("COLOR_0", std::vector<float>(18, 0.5), 3); })[0],
            (Color{137, 188, 188}));
  Json material = GltfBuilder::unlit(1, 1, 1);
  material["pbrMetallicRoughness"]["baseColorTexture"] = texture();
  material["alphaMode"] = "MASK";
  EXPECT_THAT(corners(material), testing::ElementsAre(red, green, blue, clear));
  Json& transform =
      material["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]["KHR_texture_transform"];
  transform = {{"offset", {0.5, 0}}};
  EXPECT_THAT(corners(material), testing::ElementsAre(green, red, clear, blue));
  // A quarter turn takes (u, v) to (v, -u).
  transform = {{"rotation", 1.5707963}};
  EXPECT_THAT(corners(material), testing::ElementsAre(blue, red, clear, green));
  transform = {{"offset", {1, 0}}};
  EXPECT_THAT(corners(material,
                      [&] {
                        file.root["samplers"] = {{{"wrapS", 33648}}};
                        file.root["textures"][0]["sampler"] = 0;
                      }),
              testing::ElementsAre(green, red, clear, blue));
  material = GltfBuilder::unlit(1, 0, 0, 0.4);
  EXPECT_EQ(corners(material)[0], red);
  material["alphaMode"] = "BLEND";
  EXPECT_EQ(corners(material)[0], (Color{255, 0, 0, 102}));
  material = {{"pbrMetallicRoughness", {{"baseColorFactor", {0, 0, 0, 1}}}},
              {"emissiveFactor", {1, 0.5, 0}},
              {"emissiveTexture", texture()}};
  EXPECT_THAT(corners(material),
              testing::ElementsAre(red, Color{0, 188, 0}, Color::black(), testing::_));
  const auto upside_down = [&] {
    file.root["nodes"][0].update({{"rotation", {1, 0, 0, 0}}, {"translation", {0, 2, 0}}});
  };
  material = GltfBuilder::unlit(1, 0, 0);
  EXPECT_EQ(corners(material, upside_down)[0], clear);
  EXPECT_EQ(corners(material, [&] { file.root["nodes"][0]["scale"] = {-1, 1, 1}; })[0], red);
  material["doubleSided"] = true;
  EXPECT_EQ(corners(material, upside_down)[0], red);
}

TEST_F(Models, MoveByEachKindOfInterpolationAndByTheirSkins) {
  file.node(GltfBuilder::boxes({{{0.99, -0.01, -0.01}, {1.01, 0.01, 0.01}}}),
            GltfBuilder::unlit(1, 1, 1));
  file.animation("slide", 0, "translation", {0, 2}, {0, 0, 0, 0, 4, 0});
  file.animation("jump", 0, "translation", {0, 2}, {0, 0, 0, 0, 4, 0}, "STEP");
  file.animation("arc", 0, "translation", {0, 2},
                 {0, 0, 0, 0, 0, 0, 0, 3, 0, 0, -3, 0, 0, 0, 0, 0, 0, 0}, "CUBICSPLINE");
  // A third of a turn about y, with its end given the long way round.
  file.animation("turn", 0, "rotation", {0, 1}, {0, 0, 0, 1, 0, -0.8660254F, 0, -0.5});
  EXPECT_NEAR(middle_at("slide", 500).z, 1, 1e-6);
  EXPECT_NEAR(middle_at("jump", 1999).z, 0, 1e-6);
  EXPECT_NEAR(middle_at("jump", 2000).z, 4, 1e-6);
  EXPECT_NEAR(middle_at("arc", 1000).z, 1.5, 1e-6);
  EXPECT_NEAR(middle_at("turn", 250).y, -0.5, 1e-4);

  // A triangle whose corners follow one joint, both and the other.
  file = {};
  file.node({0, 0, 0, 1, 0, 0, 0, 1, 0}, GltfBuilder::unlit(1, 1, 1));
  file.attribute("JOINTS_0", {0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0}, 4);
  file.attribute("WEIGHTS_0", {1, 0, 0, 0, 0.75, 0.25, 0, 0, 0, 1, 0, 0}, 4);
  file.root["nodes"][0].update({{"skin", 0}, {"translation", {9, 9, 9}}});
  file.root["nodes"].push_back({{"children", {2}}});
  file.root["nodes"].push_back({{"translation", {0, 1, 0}}});
  file.root["skins"] = {
      {{"joints", {1, 2}},
       {"inverseBindMatrices", file.accessor({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0,  0, 1,
                                              1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1},
                                             16)}}};
  file.animation("lean", 2, "translation", {0, 1}, {0, 1, 0, 0, 1, 2});
  const TriangleMesh posed = load_mesh(file.write(folder))->triangles({{0, 1000}}, 0);
  std::vector<Offset> corners;
  for (std::size_t i = 0; i < 3; ++i) corners.push_back(to_offset(posed.packets[0].place(0, i)));
  EXPECT_THAT(corners, testing::UnorderedElementsAre(Offset{}, Offset{1, 0.5, 0}, Offset{0, 2, 1}));
}

TEST_F(Models, WalkAndIdleByThemselvesAndFadeBetween) {
  file.node(GltfBuilder::boxes({{{-0.25, 0, -0.25}, {0.25, 0.5, 0.25}}}),
            GltfBuilder::unlit(1, 0, 0));
  file.animation("Rig|Walking_B", 0, "translation", {0}, {0, 2, 0});
  file.animation("Rig|Idle", 0, "translation", {0}, {0, 0, 0});
  const ThingId id = stand();
  Simulation simulation(world);
  simulation.set_body(id, Body{});
  const auto lift = [&](int ticks) {
    for (int tick = 0; tick < ticks; ++tick) simulation.tick();
    const Point foot = pixel_of(view, world.find(id)->position);
    const Surface column = picture_of(view, {foot.x, foot.y - 100, 1, 120},
                                      {.milliseconds = simulation.ticks() * 1000 / 60});
    return (108 - Sprite(column).visible_bounds().bottom()) / 32.0;
  };
  EXPECT_NEAR(lift(30), 0, 0.1);
  simulation.steer(id, {0.5, 0.5});
  EXPECT_NEAR(lift(7), 1.1, 0.4);
  EXPECT_NEAR(lift(20), 2, 0.1);
  simulation.steer(id, {});
  EXPECT_NEAR(lift(60), 0, 0.1);
}

TEST_F(Models, CollideAsTheirBoxOrAsTheirMesh) {
  // A doorway, and behind it stairs that climb toward the file's -z.
  std::vector<Bounds3> parts{
      {{-2, 0, 1.9}, {-0.5, 3, 2}}, {{0.5, 0, 1.9}, {2, 3, 2}}, {{-0.5, 2, 1.9}, {0.5, 3, 2}}};
  for (int step = 0; step < 8; ++step)
    parts.push_back({{-1, 0, -2}, {1, 0.2 * (step + 1), 0.5 - 0.25 * step}});
  file.node(GltfBuilder::boxes(parts), GltfBuilder::unlit(1, 1, 1));
  Simulation simulation(world);
  for (const double angle : {90.0, 180.0, 215.0}) {
    const Vec2 way = direction_of(angle);
    const auto ahead = [&](double cells) { return Position{6 + way.x * cells, 6 + way.y * cells}; };
    for (const Collision collision : {Collision::box, Collision::mesh}) {
      const ThingId model = stand({.position = {6, 6}, .angle = angle}, collision);
      const ThingId walker = world.add({.position = ahead(4)});
      simulation.set_body(walker, Body{});
      const Position top = ahead(-1.7) + Offset{0, 0, 1.6};
      collision == Collision::mesh ? static_cast<void>(simulation.walk_to(walker, top))
                                   : simulation.steer(walker, (top - ahead(4)) * 0.2);
      for (int tick = 0; tick < 400; ++tick) simulation.tick();
      const Position end =
          collision == Collision::mesh ? top : ahead(2 + Body().radius.to_double());
      EXPECT_LT(length_of(to_vec3(world.find(walker)->position - end)), 0.15)
          << angle << ' ' << index_of(collision);
      world.remove(walker);
      world.remove(model);
    }
  }
}

TEST_F(Models, CastShadowsThatHaveTheirDoorways) {
  add_floor(world, Color::white());
  file.node(GltfBuilder::boxes({{{-3, 0, -0.1}, {-0.5, 1.2, 0.1}},
                                {{0.5, 0, -0.1}, {3, 1.2, 0.1}},
                                {{-0.5, 1, -0.1}, {0.5, 1.2, 0.1}}}),
            GltfBuilder::unlit(1, 1, 1));
  stand();
  world.set_ambient(Color::black());
  world.add({.position = {4, 6}, .light = Light{.radius = 9, .height = 0.5}});
  EXPECT_GT(color_at(view, {4, 1.5}).r, 40);
  EXPECT_EQ(color_at(view, {1.5, 1.5}).r, 0);
  EXPECT_GT(color_at(view, {5.5, 4.1, 0.5}).r, 40);
}

TEST_F(Models, HaveTheSameBitsOnEveryTargetAndHoweverTheFrameIsCut) {
  Random random(5);
  const auto numbers = [&](int count, double low, double high) {
    std::vector<float> all;
    while (count_of(all) < count) all.push_back(static_cast<float>(random.real(low, high)));
    return all;
  };
  const Surface art = random_art(random, {37, 64});
  texture();
  save_image(folder / "four colours.png", art);
  for (int kind = 0; kind < 12; ++kind) {
    Json material{{"alphaMode", std::array{"OPAQUE", "MASK", "BLEND"}[to_size(kind % 3)]},
                  {"doubleSided", kind % 2 == 0}};
    if (kind % 4 != 3) material["pbrMetallicRoughness"]["baseColorTexture"] = {{"index", 0}};
    if (kind == 9) material["emissiveFactor"] = {0.2, 0, 0.1};
    std::vector<float> places = numbers(9 * 40, -0.3, 0.3);
    for (std::size_t i = 0; i < places.size(); ++i)
      places[i] = i < 9
                      ? 8 * places[i]
                      : places[i] + 5 * places[i / 9 * 9 + (i + 1) % 3 + 3 * (i % 3 == 2 ? 0 : 1)];
    file.node(places, material);
    file.attribute("TEXCOORD_0", numbers(6 * 40, -2, 2), 2);
    if (kind >= 6) file.attribute("COLOR_0", numbers(12 * 40, 0.3, 1), 4);
  }
  file.animation("", 0, "rotation", {0, 1}, {0, 0, 0, 1, 0, 1, 0, 0});
  add_floor(world, {90, 90, 90});
  const ThingId still = stand({.position = {4, 4, 1}, .angle = 17});
  world.add({.type = world.find(still)->type, .position = {7, 6, 1}, .opacity = 160});
  world.add({.type = world.add_type(load_type(folder / "model.gltf", world, {.scale = 0.4})),
             .position = {6, 8},
             .mover = true});
  const FirstPersonView inside(world);
  const Eye eye{.feet = {3.2, 3}, .angle = 40, .pitch = 9, .milliseconds = 300};
  const Surface first = frame_of(inside, {333, 211}, eye);
  const Rect area{150, 20, 420, 300};
  for (const Simd simd : available_simd()) {
    Renderer renderer({.threads = 3, .simd = simd});
    EXPECT_TRUE(alike(frame_of(inside, {333, 211}, eye, renderer), first)) << name_of(simd);
    IsoView kept(world);
    for (int step = 0; step < 4; ++step) {
      const Lens lens{.milliseconds = 150 * step, .heading = 67.5};
      world.move(still, {4 + 0.1 * step, 4, 1});
      const Rect shown = area.moved({7 * step, -5 * step});
      EXPECT_TRUE(
          alike(kept.show(shown, lens, renderer), drawn(shown,
                                                        [&](const Rect& part, DrawList& list) {
                                                          list.clear(Color::black());
                                                          view.paint(part, lens, list);
                                                        })))
          << name_of(simd) << step;
    }
    world.move(still, {4, 4, 1});
  }
}

TEST_F(Models, LoseTrianglesButNotTheirLooksWithDistance) {
  const fs::path cottage = island_file().parent_path() / "island-models/buildings-0.glb";
  world.add({.type = world.add_type(load_type(cottage, world)), .position = {2, 2}});
  const Mesh& mesh = *world.type(world.find(world.things()[0])->type).mesh;
  const Eye eye{.feet = {16, 12}, .angle = 215};
  Eye exact = eye;
  exact.levels_of_detail = false;
  const FirstPersonView inside(world);
  EXPECT_LT(3 * mesh.triangles(mesh.level_for(10)).packets.size(),
            mesh.triangles(0).packets.size());
  const Rect house{130, 75, 60, 45};
  EXPECT_FALSE(alike(frame_of(inside, {320, 200}, eye), frame_of(inside, {320, 200}, exact)));
  EXPECT_TRUE(alike(frame_of(inside, {320, 200}, eye).view().part(house),
                    frame_of(inside, {320, 200}, exact).view().part(house), 48, 0.85));
}

TEST_F(Models, ThatMoveStayWithinTheBudgetOfTheView) {
  add_arch();
  file.animation("", 2, "translation", {0, 9}, {0, 0, 0, 0, 1, 0});
  stand({.position = {4, 4}, .mover = true});
  constexpr std::size_t budget = 1 << 20;
  view.set_art_budget(budget);
  for (int step = 0; step < 60; ++step) {
    picture_of(view, {300, 60, 64, 64}, {.milliseconds = 50 * step});
    ASSERT_LE(view.art_bytes(), budget);
  }
  EXPECT_GT(view.art_bytes(), budget / 2);
}

TEST_F(Models, BakeToAKitThatIsPaintedTurnedAndWalkedThrough) {
  add_arch();
  static_cast<void>(file.write(folder, "my kit/arch.gltf"));
  ASSERT_EQ(run_rhomb({"bake", folder / "my kit", folder / "tiles/kit.tsx"}).err, "");
  const auto map_of = [&](const char* gid) {
    return tiled::make_world(tiled::load(folder.write(
        "map.tmx",
        std::string(
            R"(<map orientation="isometric" width="5" height="5" tilewidth="64" tileheight="32">
      <tileset firstgid="1" source="tiles/kit.tsx"/><layer name="a" width="5" height="5"><data encoding="csv">0,0,0,0,0,0,0,0,0,0,0,0,)") +
            gid + ",0,0,0,0,0,0,0,0,0,0,0,0</data></layer></map>")));
  };
  const auto about = [](const IsoView& own, Position foot, double heading) {
    return picture_of(
        own, grown(Rect::at(pixel_of(own, foot + Offset{0.001, 0.0005}, heading), {}), 110),
        {.heading = heading});
  };
  World painted = map_of("2");
  const IsoView from_tiles(painted);
  stand({.position = {6, 6}, .angle = 180});
  for (const double heading : {0.0, 90.0})
    EXPECT_TRUE(alike(about(from_tiles, {2.5, 2.5}, heading), about(view, {6, 6}, heading), 1,
                      heading == 0 ? 0.985 : 0.999));
  Simulation simulation(painted);
  EXPECT_TRUE(simulation.sees({0, 2.5, 1}, {5, 2.5, 1}));
  EXPECT_FALSE(simulation.sees({0, 2.5, 1.75}, {5, 2.5, 1.75}));
  // A tile that is flipped in Tiled turns as it is seen.
  const World flipped = map_of("2147483650");
  const IsoView mirror(flipped);
  EXPECT_TRUE(alike(about(mirror, {2.5, 2.5}, 0.1), about(mirror, {2.5, 2.5}, 0), 1, 0.98));
}

TEST_F(Models, ThatAreBadNameTheFileThePlaceAndTheCause) {
  add_sheet(GltfBuilder::unlit(1, 1, 1));
  const auto error_with = [&](const char* pointer, const Json& value) {
    GltfBuilder changed = file;
    changed.root[Json::json_pointer(pointer)] = value;
    return error_of([&] { load_mesh(changed.write(folder)); });
  };
  EXPECT_THAT(error_with("/extensionsRequired/0", "KHR_draco_mesh_compression"),
              HasSubstr("model.gltf: it needs the extension KHR_draco_mesh_compression"));
  EXPECT_THAT(error_with("/asset/version", "1.0"), HasSubstr("it is of glTF 1.0"));
  EXPECT_THAT(error_with("/accessors/0/count", 600),
              HasSubstr("model.gltf: node 0: mesh 0: accessor 0: it reaches past the end"));
  EXPECT_THAT(error_with("/accessors/0/count", 1 << 30), HasSubstr("past the limit"));
  EXPECT_THAT(error_with("/bufferViews/0/byteOffset", 999),
              HasSubstr("buffer view 0 reaches past"));
  EXPECT_THAT(error_with("/meshes/0/primitives/0/attributes/NORMAL", 1),
              HasSubstr("have 2 numbers each; expected 3"));
  EXPECT_THAT(error_with("/meshes/0/primitives/0/mode", 1), HasSubstr("it shows no triangles"));
  EXPECT_THAT(error_with("/nodes/0/children/0", 0), HasSubstr("in a ring"));
  EXPECT_THAT(error_with("/nodes/0/skin", 3), HasSubstr("node 0: there is no skin 3"));
  EXPECT_THAT(error_with("/nodes/0/scale", {1e6, 1, 1}), HasSubstr("give it a smaller scale"));
  file.root["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"] = texture();
  EXPECT_THAT(error_with("/images/0/uri", "FOUR%20colours.png"),
              HasSubstr("differs only in letter case"));
  EXPECT_THAT(error_of([&] { load_mesh(folder.write("a.glb", "glTF\2")); }),
              HasSubstr("a.glb: the file is cut short"));
  EXPECT_THAT(
      error_of([&] { load_mesh(folder.write("a.gltf", "{\n\"a\": " + std::string(99, '['))); }),
      HasSubstr("64 levels deep"));
  file.root["extensionsUsed"] = {"KHR_materials_clearcoat"};
  file.root["meshes"][0]["primitives"][0]["targets"] = {{{"POSITION", 0}}};
  const std::string warnings = run_rhomb({"render", file.write(folder), folder / "out.png"}).err;
  EXPECT_THAT(warnings, HasSubstr("model.gltf: the extension KHR_materials_clearcoat is not used"));
  EXPECT_THAT(warnings, HasSubstr("model.gltf: morph targets are not used"));
}

}  // namespace
}  // namespace rhomb::test
