#include "support/files.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <stdexcept>

#include <fcntl.h>
#include <gtest/gtest.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/files.hpp"

namespace rhomb::test {
namespace {

fs::path new_folder() {
  std::string name = (fs::temp_directory_path() / "rhomb-test-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  return name;
}

int failures_so_far() {
  const testing::TestResult& result =
      *testing::UnitTest::GetInstance()->current_test_info()->result();
  int failures = 0;
  for (int i = 0; i < result.total_part_count(); ++i)
    failures += result.GetTestPartResult(i).failed() ? 1 : 0;
  return failures;
}

}  // namespace

Folder::Folder() : path_(new_folder()), failures_before_(failures_so_far()) {}

Folder::~Folder() {
  std::error_code ignored;
  if (failures_so_far() > failures_before_) {
    std::cerr << "The test's files are in " << path_ << '\n';
  } else {
    fs::remove_all(path_, ignored);
  }
}

fs::path Folder::write(const fs::path& name, std::string_view bytes) const {
  fs::create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name, std::ios::binary) << bytes;
  if (const char* seeds = std::getenv("RHOMB_SEEDS")) {  // For scripts/fuzz.
    const std::string own = std::to_string(std::hash<std::string_view>()(bytes));
    std::ofstream(fs::path(seeds) / (own + name.extension().string()), std::ios::binary) << bytes;
  }
  return path_ / name;
}

std::vector<std::string> Folder::names() const {
  std::vector<std::string> all;
  for (const auto& entry : fs::directory_iterator(path_)) all.push_back(entry.path().filename());
  std::ranges::sort(all);
  return all;
}

Outcome run(std::vector<std::string> words) {
  words.insert(words.begin(), {"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u",
                               "XDG_RUNTIME_DIR", "QT_QPA_PLATFORM=offscreen"});
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  const fs::path folder = new_folder();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 1, (folder / "out").c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&actions, 2, (folder / "err").c_str(), O_WRONLY | O_CREAT, 0600);
  pid_t child = 0;
  const int error = posix_spawnp(&child, "env", &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::runtime_error("cannot start a program");
  int status = 0;
  waitpid(child, &status, 0);
  Outcome outcome{WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                  read_file(folder / "out"), read_file(folder / "err")};
  fs::remove_all(folder);
  return outcome;
}

Outcome run_rhomb(std::vector<std::string> words) {
  words.insert(words.begin(), RHOMB_PROGRAM);
  return run(std::move(words));
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  EXPECT_NE(text.find(from), std::string::npos) << from;
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace rhomb::test
