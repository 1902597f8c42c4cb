#include "formats/tiled/library.hpp"

#include <fmt/core.h>

#include "core/file_sandbox.hpp"
#include "core/files.hpp"
#include "core/numbers.hpp"
#include "formats/art/aseprite_file.hpp"
#include "formats/tiled/cell_data.hpp"
#include "formats/tiled/limits.hpp"
#include "formats/tiled/read_tileset.hpp"
#include "pixel/image_files/decode.hpp"

namespace rhomb::tiled {

bool has_map_suffix(const std::filesystem::path& file) {
  return has_suffix(file, ".tmx") || has_suffix(file, ".tmj") || has_suffix(file, ".json");
}

Library::Library(const std::filesystem::path& file, int threads, DrawMap draw_map)
    : pool_(threads),
      draw_map_(std::move(draw_map)),
      project_(
          file, [this](const auto& own, auto kind) -> auto& { return open(own, kind); }) {}

void Library::complete_tiles() {
  for (const std::shared_ptr<Tileset>& tileset : all_tilesets_) {
    for (auto& [id, tile] : tileset->tiles)
      project_.complete(tile.properties, tile.class_name, "tile");
  }
}

const SourceFile& Library::open(const std::filesystem::path& file, std::string_view kind) {
  return sources_.try_emplace({file, std::string(kind)}, file, kind).first->second;
}

std::shared_ptr<const Image> Library::image(const Element& element) {
  const bool embedded = !element.has("source");
  if (embedded && !element.child("data")) return nullptr;
  auto made = std::make_shared<Image>();
  made->file = embedded ? element.file() : element.reference("source");
  if (!embedded) {
    const auto [entry, is_new] =
        images_.try_emplace({made->file, std::string(element.text("trans"))}, made);
    // A map that waits to be drawn may be needed by the one that is being drawn.
    if (!is_new && (map_depth_ == 0 || !has_map_suffix(made->file))) return entry->second;
    made = entry->second;
  }
  pending_.push_back({made, element, element.color("trans"), std::nullopt});
  return made;
}

std::shared_ptr<const Tileset> Library::tileset(const Element& element) {
  if (!element.has("source"))
    return all_tilesets_.emplace_back(std::make_shared<Tileset>(read_tileset(element, *this)));
  const std::filesystem::path file = element.reference("source");
  std::shared_ptr<const Tileset>& shared = tilesets_[file];
  if (shared) return shared;
  const auto made = all_tilesets_.emplace_back(std::make_shared<Tileset>());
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
  std::vector<PendingImage> jobs = std::exchange(pending_, {});
  const auto is_drawn = [](const PendingImage& job) {
    return job.element.has("source") && has_map_suffix(job.image->file);
  };
  FileSandbox* const fence = FileSandbox::current();
  pool_.run(count_of(jobs), [&](int index, int /*worker*/) {
    const FileSandbox::Scope fenced(fence);
    PendingImage& job = jobs[to_size(index)];
    const std::filesystem::path& file = job.image->file;
    if (is_drawn(job)) return;
    try {
      const Element data = job.element.child("data");
      if (!job.element.has("source")) {
        job.image->pixels =
            decode_image(decode_base64(data.content(), data, "the image"), file, job.key);
      } else if (art::is_aseprite(file)) {
        job.image->pixels = art::first_frame_of(file);
      } else {
        job.image->pixels = decode_image(read_file(file), file, job.key);
      }
    } catch (const Error& error) {
      job.failure = job.element.error(fmt::format("image {}", error.what()));
    }
  });
  for (PendingImage& job : jobs) {
    if (is_drawn(job)) draw_map(job);
    if (job.failure) fail(job.image.get(), *job.failure);
  }
}

void Library::draw_map(PendingImage& job) {
  if (!job.image->pixels.size().empty() || failure_of_.contains(job.image.get())) return;
  ++map_depth_;
  try {
    if (map_depth_ > limits::maps_in_images)
      throw Error(job.image->file, fmt::format("maps are images of each other past the limit of {}",
                                               limits::maps_in_images));
    job.image->pixels = draw_map_(job.image->file, *this);
  } catch (const Error& error) {
    job.failure = job.element.error(fmt::format("image {}", error.what()));
  }
  --map_depth_;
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
  std::vector<std::string> all = project_.warnings();
  all.insert(all.end(), warnings_.begin(), warnings_.end());
  for (const Error& failure : failures_) {
    all.push_back(fmt::format("{} (the map does not use it)", failure.what()));
  }
  return all;
}

}  // namespace rhomb::tiled
