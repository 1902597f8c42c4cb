#include "core/files.hpp"
#include "harness.hpp"

void rhomb::test::fuzz(std::string_view bytes) {
  const std::filesystem::path zip = file_of(".zip", bytes);
  for (const std::filesystem::path& file : files_under(zip)) {
    names_in_folder(file.parent_path());
    read_file(file);
  }
}
