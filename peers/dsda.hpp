#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <sys/types.h>

#include "rhomb/surface.hpp"

namespace rhomb::peer {

/// dsda-doom's software renderer with no display, in a process of its own. Its player turns left on
/// the spot in a level where nothing moves, one step for each frame that is asked of it.
class Dsda {
 public:
  static constexpr int headings = 16;

  struct Stand {
    std::filesystem::path iwad;
    std::string level;
    Point place;  ///< In Doom's coordinates.
    Size frame;
    /// Laid over the IWAD. The last has the level, in Doom's format or in Hexen's.
    std::vector<std::filesystem::path> pwads{};
    bool has_things = false;  ///< Each keeps its first frame. What is not drawn is then black.
  };

  /// Throws `Error` if the program does not run.
  explicit Dsda(const Stand& stand);
  Dsda(const Dsda&) = delete;
  Dsda& operator=(const Dsda&) = delete;
  ~Dsda();

  /// A PWAD with the level as it is shown, which goes over the others.
  [[nodiscard]] std::filesystem::path level_file() const { return folder_ / "still.wad"; }
  /// Heading 0 is east. The next one takes one frame, and any other more.
  ConstSurfaceView show(int heading);
  /// As an `Eye` has it.
  static double angle_of(int heading) { return -360.0 * heading / headings; }

 private:
  void start(const Stand& stand);
  void await_frame();

  std::filesystem::path folder_;
  Size size_;
  void* pixels_ = nullptr;
  pid_t process_ = 0;
  int socket_ = -1;
  int heading_ = 1;  // Two tics pass before the first frame.
};

}  // namespace rhomb::peer
