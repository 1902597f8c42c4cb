#include <stdexcept>

#include <gmock/gmock.h>

#include "core/files.hpp"
#include "support/files.hpp"
#include "support/pictures.hpp"

namespace rhomb::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// As ImageMagick reads a file, or one frame of it.
Surface read_by_peer(const Folder& folder, const std::string& name) {
  const Outcome outcome =
      run({"convert", folder / name, "PNG32:" + (folder / "peer.png").string()});
  EXPECT_EQ(outcome.err, "");
  return load_image(folder / "peer.png");
}

Surface gradient(Size size) {
  Surface picture(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      picture.view().set({x, y}, {static_cast<std::uint8_t>(x * 255 / size.width),
                                  static_cast<std::uint8_t>(y * 255 / size.height), 90});
    }
  }
  return picture;
}

TEST(ImageFiles, APngHoldsEveryPixelWhateverItsShape) {
  const Folder folder;
  Random random(1);
  for (const Size size : {Size{1, 1}, Size{333, 200}, Size{5000, 70}, Size{3, 900}}) {
    const Surface art = random_art(random, size);
    save_image(folder / "a.png", art);
    EXPECT_TRUE(alike(load_image(folder / "a.png"), art));
    EXPECT_TRUE(alike(read_by_peer(folder, "a.png"), art));
  }
}

TEST(ImageFiles, TheSuffixPicksTheFormatInAnyCase) {
  const Folder folder;
  const Surface picture = gradient({201, 150});
  for (const auto& [name, magic, levels] : {std::tuple{"a.BMP", "BM", 0},
                                            {"a.jpg", "\xFF\xD8", 12},
                                            {"a.Jpeg", "\xFF\xD8", 12},
                                            {"a.gif", "GIF89a", 24}}) {
    save_image(folder / name, picture);
    EXPECT_TRUE(read_file(folder / name).starts_with(magic)) << name;
    EXPECT_TRUE(alike(read_by_peer(folder, name), picture, levels)) << name;
    EXPECT_TRUE(alike(load_image(folder / name), picture, levels)) << name;
  }
}

TEST(ImageFiles, AnyKindOfPngIsRead) {
  const Folder folder;
  Surface art = plain({9, 5}, Color::white());
  art.view().set({2, 1}, Color::black());
  art.view().set({8, 4}, Color::clear());
  save_image(folder / "a.png", art);
  for (const std::vector<std::string>& kind :
       {std::vector<std::string>{"-define", "png:format=png8"},
        {"-define", "png:format=png64"},
        {"-define", "png:color-type=4"},
        {"-interlace", "PNG"}}) {
    ASSERT_EQ(run({"convert", folder / "a.png", kind[0], kind[1], folder / "b.png"}).status, 0);
    EXPECT_TRUE(alike(load_image(folder / "b.png"), art)) << kind[1];
  }
}

TEST(ImageFiles, AFileDoesNotDependOnThreadsOrInstructions) {
  const Folder folder;
  Random random(2);
  const Sprite art(random_art(random, {300, 300}));
  const Painter painter = [&](const Rect& /*area*/, DrawList& list) { list.draw(art, Point{}); };
  save_picture(folder / "a.png", {-5, -5, 320, 400}, painter, {.renderer = {1, Simd::scalar}});
  for (const Simd simd : available_simd()) {
    save_picture(folder / "b.png", {-5, -5, 320, 400}, painter, {.renderer = {3, simd}});
    EXPECT_TRUE(read_file(folder / "a.png") == read_file(folder / "b.png")) << name_of(simd);
  }
}

TEST(ImageFiles, AnAnimationKeepsItsFramesAndTheirClearPixels) {
  const Folder folder;
  const auto frame_of = [](int frame) -> Painter {
    return [frame](const Rect& /*area*/, DrawList& list) { list.fill({frame * 5, 2, 4, 4}, red); };
  };
  save_animation(folder / "a.gif", {0, 0, 16, 8}, {3, 70, frame_of});
  EXPECT_EQ(run({"identify", "-format", "%T ", folder / "a.gif"}).out, "7 7 7 ");
  run({"convert", folder / "a.gif", "-coalesce", "PNG32:" + (folder / "f%d.png").string()});
  for (int frame = 0; frame < 3; ++frame) {
    EXPECT_TRUE(alike(load_image(folder / ("f" + std::to_string(frame) + ".png")),
                      drawn({0, 0, 16, 8}, frame_of(frame))));
  }
}

TEST(ImageFiles, AFailureLeavesTheOldFileAndNothingElse) {
  for (const char* name : {"a.png", "a.bmp", "a.jpg", "a.gif"}) {
    const Folder folder;
    folder.write(name, "old");
    const Painter failing = [](const Rect& area, DrawList& /*list*/) {
      if (area.contains({0, 300})) throw Error("given up");
    };
    EXPECT_EQ(error_of([&] {
                save_picture(folder / name, {0, 0, 100, 900}, failing);
              }),
              "given up");
    EXPECT_EQ(read_file(folder / name), "old");
    EXPECT_THAT(folder.names(), ElementsAre(name));
  }
}

TEST(ImageFiles, WhatAFormatCannotHoldIsRefusedAtOnce) {
  const Folder folder;
  const Painter unused = [](const Rect& /*area*/, DrawList& /*list*/) { ADD_FAILURE(); };
  for (const char* name : {"a.bmp", "a.jpg", "a.gif"}) {
    EXPECT_THAT(error_of([&] {
                  save_picture(folder / name, {0, 0, 70000, 70000}, unused);
                }),
                HasSubstr("70000x70000"));
  }
  EXPECT_THAT(folder.names(), ElementsAre());
}

TEST(ImageFiles, ADamagedImageIsNamed) {
  const Folder folder;
  save_image(folder / "a.png", gradient({64, 64}));
  const std::string bytes = read_file(folder / "a.png");
  for (const std::string& bad :
       {bytes.substr(0, bytes.size() / 2), std::string("text"), std::string()}) {
    EXPECT_THAT(error_of([&] { return load_image(folder.write("b.png", bad)); }),
                HasSubstr("b.png: "));
  }
}

}  // namespace
}  // namespace rhomb::test
