#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <sndfile.h>

#include "rhomb/audio.hpp"

namespace rhomb {
namespace audio {

struct Frame {
  float left = 0;
  float right = 0;
};

/// Unpacks a sound file that is in memory.
class Decoder {
 public:
  /// The bytes outlive it. `file` is for the `Error` that it may throw.
  Decoder(std::string_view bytes, const std::filesystem::path& file);
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder() = default;

  [[nodiscard]] int rate() const { return info_.samplerate; }
  [[nodiscard]] std::int64_t length() const { return info_.frames; }
  /// Up to so many frames. Fewer at the end, or where the file is damaged.
  std::vector<Frame> read(std::int64_t count);
  void rewind();

 private:
  std::string_view bytes_;
  sf_count_t place_ = 0;
  SF_INFO info_{};
  std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> handle_{nullptr, sf_close};
};

}  // namespace audio

struct Sound::Data {
  std::filesystem::path file;
  int rate = 0;
  std::int64_t length = 0;
  std::vector<audio::Frame> frames;  ///< Either this is empty,
  std::string packed;                ///< or this is.
};

}  // namespace rhomb
