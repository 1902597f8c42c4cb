#include "dsda.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "rhomb/error.hpp"
#include "wad_bytes.hpp"

namespace rhomb::peer {
namespace {

/// With the player alone, and without the specials that scroll and flicker, or any animation.
std::string still_level(const Dsda::Stand& stand) {
  std::vector<Lump> lumps = level_lumps(stand.iwad, stand.level);
  bytes_of(lumps, "THINGS") = words({stand.place.x, stand.place.y, 0, 1, 7});
  const auto clear = [&](const char* name, std::size_t first, std::size_t step) {
    std::string& bytes = bytes_of(lumps, name);
    for (std::size_t at = first; at < bytes.size(); at += step) bytes.replace(at, 2, words({0}));
  };
  clear("LINEDEFS", 6, 14);
  clear("SECTORS", 22, 26);
  lumps.push_back({"ANIMATED", std::string(23, '\xFF')});
  return pwad(lumps);
}

/// In the format with angles of 16 bits, and longer than anyone will watch.
std::string endless_turn(const std::string& level) {
  const bool of_episode = level.front() == 'E';
  const auto episode = static_cast<char>(of_episode ? level[1] - '0' : 1);
  const auto map = static_cast<char>(std::stoi(level.substr(3)));
  std::string demo{111, 3, episode, map, 0, 0, 0, 1, 0, 1, 0, 0, 0};
  const std::string tic = words({0, 65536 / Dsda::headings}) + '\0';
  for (int i = 0; i < 1 << 17; ++i) demo += tic;
  return demo + '\x80';
}

std::size_t bytes_in(Size frame) {
  return 4 * to_size(area_of(frame));
}

}  // namespace

Dsda::Dsda(const Stand& stand) : size_(stand.frame) {
  std::string pattern = std::filesystem::temp_directory_path() / "rhomb-dsda-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw Error(pattern, "it cannot be made");
  folder_ = pattern;
  std::ofstream(folder_ / "still.wad") << still_level(stand);
  std::ofstream(folder_ / "turn.lmp") << endless_turn(stand.level);
  std::ofstream settings(folder_ / "settings");
  settings << "videomode \"Software\"\nscreenblocks 11\ndsda_hide_weapon 1\n";
  for (const char* off :
       {"dsda_auto_key_frame_depth", "dsda_exhud", "hud_displayed", "hudadd_demoprogressbar",
        "render_doom_lightmaps", "render_wipescreen", "show_messages", "uncapped_framerate"})
    settings << off << " 0\n";
  settings.close();

  const int frame = open((folder_ / "frame").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  std::filesystem::resize_file(folder_ / "frame", bytes_in(size_));
  pixels_ = mmap(nullptr, bytes_in(size_), PROT_READ, MAP_SHARED, frame, 0);
  close(frame);
  start(stand);
  await_frame();
  show(0);
}

void Dsda::start(const Stand& stand) {
  std::vector<std::string> line{"env",
                                "-i",
                                "-C",
                                folder_,
                                "HOME=.",
                                "SDL_VIDEODRIVER=dummy",
                                "SDL_AUDIODRIVER=dummy",
                                std::string("LD_PRELOAD=") + RHOMB_DSDA_SHIM,
                                "/usr/games/dsda-doom",
                                "-iwad",
                                stand.iwad,
                                "-file",
                                "still.wad",
                                "-config",
                                "settings",
                                "-timedemo",
                                "turn.lmp",
                                "-geom",
                                fmt::format("{}x{}w", size_.width, size_.height),
                                "-nosound",
                                "-noautoload",
                                "-no_message_box"};
  std::vector<char*> pointers(line.size() + 1);
  std::ranges::transform(line, pointers.begin(), [](std::string& word) { return word.data(); });
  std::array<int, 2> ends{};
  socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, (folder_ / "log").c_str(),
                                   O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
  posix_spawnp(&process_, "env", &files, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  close(ends[1]);
  socket_ = ends[0];
}

Dsda::~Dsda() {
  close(socket_);
  waitpid(process_, nullptr, 0);
  munmap(pixels_, bytes_in(size_));
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

void Dsda::await_frame() {
  char byte = 0;
  if (read(socket_, &byte, 1) != 1) throw Error("dsda-doom stopped: " + read_file(folder_ / "log"));
  heading_ = (heading_ + 1) % headings;
}

ConstSurfaceView Dsda::show(int heading) {
  do {
    send(socket_, "", 1, MSG_NOSIGNAL);
    await_frame();
  } while (heading_ != heading);
  return {pixels_, size_, std::ptrdiff_t{4} * size_.width, PixelFormat::xrgb8888};
}

}  // namespace rhomb::peer
