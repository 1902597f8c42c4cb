#include "formats/tiled/library.hpp"

#include <fmt/core.h>

#include "core/file_sandbox.hpp"
#include "core/files.hpp"
#include "core/numbers.hpp"
#include "formats/tiled/cell_data.hpp"
#include "formats/tiled/limits.hpp"
#include "formats/tiled/read_tileset.hpp"
#include "pixel/image_files/decode.hpp"

namespace rhomb::tiled {

const SourceFile& Library::open(const std::filesystem::path& file, std::string_view kind) {
  return sources_.try_emplace({file, std::string(kind)}, file, kind).first->second;
}

std::shared_ptr<const Image> Library::image(const Element& element) {
  const bool embedded = !element.has("source");
  if (embedded && !element.child("data")) return nullptr;
  const auto made = std::make_shared<Image>();
  made->file = embedded ? element.file() : element.reference("source");
  if (!embedded) {
    const auto [entry, is_new] =
        images_.try_emplace({made->file, std::string(element.text("trans"))}, made);
    if (!is_new) return entry->second;
  }
  pending_.push_back({made, element, element.color("trans"), std::nullopt});
  return made;
}

std::shared_ptr<const Tileset> Library::tileset(const Element& element) {
  if (!element.has("source")) return std::make_shared<Tileset>(read_tileset(element, *this));
  const std::filesystem::path file = element.reference("source");
  std::shared_ptr<const Tileset>& shared = tilesets_[file];
  if (shared) return shared;
  const auto made = std::make_shared<Tileset>();
  shared = made;
  try {
    *made = read_tileset(open(file, "tileset").root(), *this);
  } catch (const Error& error) {
    made->name = file.stem().string();
    made->file = file;
    fail(made.get(), element.error(fmt::format("tileset {}", error.what())));
  }
  return shared;
}

void Library::decode() {
  FileSandbox* const fence = FileSandbox::current();
  pool_.run(count_of(pending_), [&](int index, int /*worker*/) {
    const FileSandbox::Scope fenced(fence);
    PendingImage& job = pending_[to_size(index)];
    try {
      const Element data = job.element.child("data");
      const std::string bytes = job.element.has("source")
                                    ? read_file(job.image->file)
                                    : decode_base64(data.content(), data, "the image");
      job.image->pixels = decode_image(bytes, job.image->file, job.key);
    } catch (const Error& error) {
      job.failure = job.element.error(fmt::format("image {}", error.what()));
    }
  });
  for (const PendingImage& job : pending_) {
    if (job.failure) fail(job.image.get(), *job.failure);
  }
  pending_.clear();
}

void Library::fail(const void* what, const Error& error) {
  failure_of_[what] = failures_.size();
  failures_.push_back(error);
}

void Library::require(const void* image_or_tileset) const {
  const auto found = failure_of_.find(image_or_tileset);
  if (found != failure_of_.end()) throw Error(failures_[found->second]);
}

void Library::count_cells(const Element& block, Size size) {
  cells_ += area_of(size);
  if (area_of(size) > limits::cells_in_layer) {
    throw block.error(fmt::format("a layer of {}x{} is past the limit of {} cells", size.width,
                                  size.height, limits::cells_in_layer));
  }
  if (cells_ > limits::cells_in_document) {
    throw block.error(fmt::format("the layers together are past the limit of {} cells",
                                  limits::cells_in_document));
  }
}

std::vector<std::string> Library::warnings() const {
  std::vector<std::string> all = warnings_;
  for (const Error& failure : failures_) {
    all.push_back(fmt::format("{} (the map does not use it)", failure.what()));
  }
  return all;
}

}  // namespace rhomb::tiled
