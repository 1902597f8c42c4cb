#include "dsda.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <fstream>
#include <set>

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

/// dsda-doom finds a level only by a name of Doom's.
std::string name_for(const std::string& level) {
  return level.size() == 4 && level[0] == 'E' && level[2] == 'M' ? level
         : level.size() == 5 && level.starts_with("MAP")         ? level
                                                                 : "MAP01";
}

/// One player in place of the level's own, and none of ZDoom's things, which may move walls.
std::string things_for(const Dsda::Stand& stand, const std::string& own, bool is_hexen) {
  const auto [x, y] = stand.place;
  std::string things =
      is_hexen ? words({0, x, y, 0, 0, 1, 0x7E7, 0, 0, 0}) : words({x, y, 0, 1, 7});
  const std::size_t record = things.size();
  for (std::size_t at = 0; stand.has_things && at + record <= own.size(); at += record) {
    const int number = word_at(own, at + (is_hexen ? 10 : 6));
    if (number > 4 && number < 9000) things += own.substr(at, record);
  }
  return things;
}

/// With no animation, and of its specials only those that are meant to change how it looks at rest.
std::string still_level(const Dsda::Stand& stand) {
  std::vector<Lump> lumps =
      level_lumps(stand.pwads.empty() ? stand.iwad : stand.pwads.back(), stand.level);
  lumps.front().name = name_for(stand.level);
  const bool is_hexen = lumps.back().name == "BEHAVIOR";
  bytes_of(lumps, "THINGS") = things_for(stand, bytes_of(lumps, "THINGS"), is_hexen);
  const std::set<int> kept =
      is_hexen ? std::set{121, 190, 208, 209, 210, 211} : std::set{213, 242, 260, 261, 271, 272};
  std::string& lines = bytes_of(lumps, "LINEDEFS");
  for (std::size_t at = 6; at < lines.size(); at += is_hexen ? 16 : 14) {
    if (!kept.contains(word_at(lines, at) & (is_hexen ? 0xFF : 0xFFFF)))
      lines.replace(at, 2, words({0}));
  }
  std::string& sectors = bytes_of(lumps, "SECTORS");
  for (std::size_t at = 22; at < sectors.size(); at += 26) sectors.replace(at, 2, words({0}));
  lumps.push_back({"ANIMATED", std::string(23, '\xFF')});
  return pwad(lumps);
}

/// For DeHackEd: no frame of any thing ever ends.
std::string frozen_frames() {
  constexpr int frames = 967;
  std::string patch = "Patch File for DeHackEd v3.0\n";
  for (int frame = 1; frame < frames; ++frame)
    patch += fmt::format("\nFrame {}\nDuration = -1\n", frame);
  return patch;
}

/// A demo by the rules of MBF21 on the fourth skill, which is longer than anyone will watch.
std::string endless_turn(const std::string& level) {
  const bool of_episode = level.front() == 'E';
  const auto episode = static_cast<char>(of_episode ? level[1] - '0' : 1);
  const auto map = static_cast<char>(std::stoi(level.substr(3)));
  constexpr char settings = 25;  // Of compatibility, which are all off.
  std::string demo = std::string(
                         "\xDD\x1D"
                         "MBF\xE6",
                         6) +
                     std::string{0, 3, episode, map} + std::string(22, '\0') + settings +
                     std::string(settings, '\0') + '\1' + std::string(31, '\0');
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
  std::ofstream(level_file()) << still_level(stand);
  std::ofstream(folder_ / "frozen.deh") << frozen_frames();
  std::ofstream(folder_ / "turn.lmp") << endless_turn(name_for(stand.level));
  std::ofstream settings(folder_ / "settings");
  settings << "videomode \"Software\"\nscreenblocks 11\ndsda_hide_weapon 1\n";
  for (const char* off : {"boom_translucent_sprites", "dsda_auto_key_frame_depth", "dsda_exhud",
                          "hud_displayed", "hudadd_demoprogressbar", "render_doom_lightmaps",
                          "render_wipescreen", "show_messages", "uncapped_framerate"})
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
                                stand.has_things ? "CLEARS=1" : "KEEPS=1",
                                "SDL_VIDEODRIVER=dummy",
                                "SDL_AUDIODRIVER=dummy",
                                std::string("LD_PRELOAD=") + RHOMB_DSDA_SHIM,
                                "/usr/games/dsda-doom",
                                "-iwad",
                                stand.iwad,
                                "-nodeh",
                                "-deh",
                                "frozen.deh",
                                "-config",
                                "settings",
                                "-timedemo",
                                "turn.lmp",
                                "-geom",
                                fmt::format("{}x{}w", size_.width, size_.height),
                                "-nosound",
                                "-noautoload",
                                "-no_message_box",
                                "-file"};
  line.insert(line.end(), stand.pwads.begin(), stand.pwads.end());
  line.emplace_back(level_file());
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
