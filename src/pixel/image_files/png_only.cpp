// In place of the writers of JPEG and GIF, for a page. It has nowhere to put such a file.

#include "pixel/image_files/encoders.hpp"
#include "rhomb/error.hpp"

namespace rhomb {

struct GifWriter::State {};

void write_jpeg(PictureStream& /*picture*/, OutputFile& file) {
  throw Error(file.path(), "a page writes no JPEG");
}

GifWriter::GifWriter(OutputFile& file, Size /*size*/, bool /*animated*/) {
  throw Error(file.path(), "a page writes no GIF");
}

// With no writer to call them on, these only let programs link.
GifWriter::~GifWriter() = default;
void GifWriter::add(PictureStream& /*frame*/, int /*milliseconds*/) {}
void GifWriter::finish() {}

}  // namespace rhomb
