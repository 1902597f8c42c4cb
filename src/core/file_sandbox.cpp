#include "core/file_sandbox.hpp"

#include <algorithm>
#include <utility>

#include "rhomb/error.hpp"

namespace rhomb {
namespace {

thread_local FileSandbox* fence_of_thread = nullptr;

FileSandbox::Stamps::mapped_type stamp_of(const std::filesystem::path& file) {
  std::error_code ignored;  // A missing file has a stamp too.
  return {std::filesystem::last_write_time(file, ignored),
          std::filesystem::file_size(file, ignored)};
}

std::filesystem::path real_path(const std::filesystem::path& file) {
  std::error_code error;
  auto real = std::filesystem::weakly_canonical(std::filesystem::absolute(file), error);
  if (error) throw Error(file, "cannot be read: " + error.message());
  return real;
}

}  // namespace

FileSandbox::Scope::Scope(FileSandbox* fence) : outer_(std::exchange(fence_of_thread, fence)) {}

FileSandbox::Scope::~Scope() {
  fence_of_thread = outer_;
}

FileSandbox::FileSandbox(const std::filesystem::path& folder) : folder_(real_path(folder)) {
  if (!folder_.has_filename()) folder_ = folder_.parent_path();
}

FileSandbox* FileSandbox::current() {
  return fence_of_thread;
}

bool FileSandbox::holds(const std::filesystem::path& file) const {
  const std::filesystem::path real = real_path(file);
  return std::ranges::mismatch(folder_, real).in1 == folder_.end();
}

void FileSandbox::admit(const std::filesystem::path& file) {
  if (!holds(file))
    throw Error(file, "it is outside the game's folder, and a game reads nothing else");
  const std::lock_guard lock(mutex_);
  admitted_.try_emplace(file, stamp_of(file));
}

std::vector<std::filesystem::path> FileSandbox::admitted() const {
  const std::lock_guard lock(mutex_);
  std::vector<std::filesystem::path> files;
  for (const auto& entry : admitted_) files.push_back(entry.first);
  return files;
}

FileSandbox::Stamps FileSandbox::changes() const {
  const std::lock_guard lock(mutex_);
  Stamps changed;
  for (const auto& [file, before] : admitted_) {
    if (const auto now = stamp_of(file); now != before) changed[file] = now;
  }
  return changed;
}

}  // namespace rhomb
