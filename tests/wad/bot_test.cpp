// The bot of scripts/check-levels, on a few small levels.

#include <gmock/gmock.h>

#include "support/files.hpp"

namespace rhomb::test {
namespace {

TEST(Bot, FindsKeysWorksSwitchesAndLeavesByAnExit) {
  for (const char* level : {"freedoom2.wad MAP01", "freedoom2.wad MAP07", "freedoom1.wad E1M1"}) {
    const Folder folder;
    fs::copy(fs::path(RHOMB_STORED).parent_path() / "wad/bot", folder.path());
    folder.write("level.txt", level);
    const Outcome outcome =
        run_rhomb({"play", folder.path(), "--headless", "--frames", "10000", "--viewport", "8x8"});
    EXPECT_THAT(outcome.out, testing::HasSubstr("left by an exit")) << level << outcome.err;
    if (sanitized) break;
  }
}

}  // namespace
}  // namespace rhomb::test
