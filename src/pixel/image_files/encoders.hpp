#pragma once

#include <memory>

#include "core/files.hpp"
#include "pixel/image_files/picture_stream.hpp"

// Each of these throws `Error` if the picture is too large for its format. BMP and JPEG drop alpha.

namespace rhomb {

void write_png(PictureStream& picture, OutputFile& file);
void write_bmp(PictureStream& picture, OutputFile& file);
void write_jpeg(PictureStream& picture, OutputFile& file);

/// A GIF that loops. Each frame has its own palette; alpha below a half is clear.
class GifWriter {
 public:
  GifWriter(OutputFile& file, Size size, bool animated);
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;
  ~GifWriter();

  void add(PictureStream& frame, int milliseconds);
  void finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace rhomb
