#include "core/temporary_folder.hpp"

#include <random>

#include <fmt/core.h>

#include "rhomb/error.hpp"

namespace rhomb {

namespace fs = std::filesystem;

TemporaryFolder::TemporaryFolder()
    : path_(fs::temp_directory_path() / fmt::format("rhomb-{:08x}", std::random_device()())) {
  std::error_code error;
  if (!fs::create_directory(path_, error)) throw Error(path_, "cannot be made");
  fs::permissions(path_, fs::perms::owner_all, error);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace rhomb
