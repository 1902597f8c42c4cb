#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/worker_pool.hpp"
#include "formats/tiled/project.hpp"
#include "rhomb/tiled.hpp"

namespace rhomb::tiled {

bool has_map_suffix(const std::filesystem::path& file);

/// The files that a document refers to, each read once however many maps share it.
///
/// An image or a tileset that cannot be read is only a fault if something shows it. So its error
/// is kept, for `require` to throw or else to end as a warning.
class Library {
 public:
  /// Draws a map that is used as an image.
  using DrawMap = std::function<Surface(const std::filesystem::path&, Library&)>;

  /// `file` is the document's.
  Library(const std::filesystem::path& file, int threads, DrawMap draw_map);

  [[nodiscard]] Project& project() { return project_; }
  /// Gives tiles the defaults of their classes. Objects need to see them without, so it comes last.
  void complete_tiles();

  /// The source lives as long as the library. Throws `Error`.
  const SourceFile& open(const std::filesystem::path& file, std::string_view kind);

  /// The image of an `image` element, or null if it names none. Its pixels come with `decode`.
  std::shared_ptr<const Image> image(const Element& element);
  /// The tileset of a `tileset` element, embedded or not.
  std::shared_ptr<const Tileset> tileset(const Element& element);
  /// Decodes all images that are new, on every core.
  void decode();

  /// Throws the error of an image or a tileset that could not be read.
  void require(const void* image_or_tileset) const;

  /// Counts cells against the document's limit.
  void count_cells(const Element& block, Size size);

  void warn(const Error& warning) { warnings_.emplace_back(warning.what()); }
  /// All that were given, and one for each failure that nothing required.
  [[nodiscard]] std::vector<std::string> warnings() const;

 private:
  struct PendingImage {
    std::shared_ptr<Image> image;
    Element element;
    std::optional<Color> key;
    std::optional<Error> failure;
  };

  void fail(const void* what, const Error& error);
  void draw_map(PendingImage& job);

  WorkerPool pool_;
  DrawMap draw_map_;
  int map_depth_ = 0;
  std::map<std::pair<std::filesystem::path, std::string>, SourceFile> sources_;
  Project project_;
  std::vector<std::shared_ptr<Tileset>> all_tilesets_;
  std::map<std::pair<std::filesystem::path, std::string>, std::shared_ptr<Image>> images_;
  std::map<std::filesystem::path, std::shared_ptr<const Tileset>> tilesets_;
  std::vector<PendingImage> pending_;
  std::map<const void*, std::size_t> failure_of_;
  std::vector<Error> failures_;
  std::vector<std::string> warnings_;
  std::int64_t cells_ = 0;
};

}  // namespace rhomb::tiled
