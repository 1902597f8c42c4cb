#include "audio/decoder.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include <fmt/core.h>

#include "core/files.hpp"
#include "core/numbers.hpp"
#include "rhomb/error.hpp"

namespace rhomb {
namespace audio {
namespace {

/// Music players put ID3 tags before and after sound of any format.
std::string_view without_tags(std::string_view bytes) {
  constexpr std::size_t header = 10;
  constexpr std::size_t old_tag = 128;
  while (bytes.starts_with("ID3") && bytes.size() >= header) {
    std::size_t length = 0;
    for (const char digit : bytes.substr(6, 4)) length = length << 7 | to_size(digit & 127);
    const bool has_footer = (bytes[5] & 16) != 0;
    bytes.remove_prefix(std::min(length + header * (has_footer ? 2 : 1), bytes.size()));
  }
  if (!bytes.starts_with("RIFF") && bytes.size() > old_tag &&
      bytes.substr(bytes.size() - old_tag).starts_with("TAG"))
    bytes.remove_suffix(old_tag);
  return bytes.substr(std::min(bytes.find_first_not_of('\0'), bytes.size()));
}

bool is_mpeg(std::string_view bytes) {
  return bytes.size() > 2 && bytes[0] == '\xFF' && (bytes[1] & 0xE0) == 0xE0;
}

}  // namespace

Decoder::Decoder(std::string_view bytes, const std::filesystem::path& file)
    : bytes_(without_tags(bytes)) {
  static constexpr auto self = [](void* user) -> Decoder& { return *static_cast<Decoder*>(user); };
  SF_VIRTUAL_IO access{};
  access.get_filelen = [](void* user) -> sf_count_t { return std::ssize(self(user).bytes_); };
  access.tell = [](void* user) { return self(user).place_; };
  access.seek = [](sf_count_t offset, int from, void* user) {
    Decoder& own = self(user);
    const sf_count_t size = std::ssize(own.bytes_);
    const sf_count_t base = from == SEEK_SET ? 0 : from == SEEK_CUR ? own.place_ : size;
    return own.place_ = base + std::clamp(offset, -base, size - base);
  };
  access.read = [](void* target, sf_count_t count, void* user) {
    Decoder& own = self(user);
    const auto copied = static_cast<sf_count_t>(
        own.bytes_.copy(static_cast<char*>(target), to_size(count), to_size(own.place_)));
    own.place_ += copied;
    return copied;
  };

  // The library knows dozens of formats. A stranger's file gets no further than the usual ones.
  if (!bytes_.starts_with("RIFF") && !bytes_.starts_with("OggS") && !bytes_.starts_with("fLaC") &&
      !is_mpeg(bytes_))
    throw Error(file, "not a sound that Rhomb reads (WAV, Ogg, FLAC or MP3)");
  handle_.reset(sf_open_virtual(&access, SFM_READ, &info_, this));
  if (!handle_) throw Error(file, fmt::format("damaged sound: {}", sf_strerror(nullptr)));
  if (info_.channels > 2)
    throw Error(file, fmt::format("it has {} channels; the limit is 2", info_.channels));
  if (rate() < 1000 || rate() > 384000)
    throw Error(file, fmt::format("its rate is {} Hz; expected 1,000 to 384,000", rate()));
  if (length() == SF_COUNT_MAX && !bytes_.starts_with("fLaC"))
    throw Error(file, "damaged sound: it is cut short");
}

std::vector<Frame> Decoder::read(std::int64_t count) {
  std::vector<float> samples(to_size(count * info_.channels));
  std::vector<Frame> frames(
      to_size(std::max<sf_count_t>(sf_readf_float(handle_.get(), samples.data(), count), 0)));
  const auto sample = [&](std::size_t index) {
    return std::isnan(samples[index]) ? 0 : std::clamp(samples[index], -4.0F, 4.0F);
  };
  const std::size_t channels = to_size(info_.channels);
  for (std::size_t i = 0; i < frames.size(); ++i)
    frames[i] = {sample(i * channels), sample(i * channels + channels - 1)};
  return frames;
}

void Decoder::rewind() {
  sf_seek(handle_.get(), 0, SEEK_SET);
}

namespace {

/// A FLAC file that was written to a pipe does not say how long it is.
std::int64_t count_frames(std::string_view bytes, const std::filesystem::path& file) {
  constexpr std::int64_t longest = 3600;
  Decoder decoder(bytes, file);
  std::int64_t length = 0;
  while (const std::int64_t more = std::ssize(decoder.read(decoder.rate()))) {
    if (length += more; length > longest * decoder.rate())
      throw Error(file, "it does not say how long it is, and is past the limit of an hour");
  }
  return length;
}

}  // namespace
}  // namespace audio

Sound::Sound(const std::filesystem::path& file) : Sound(file, read_file(file)) {}

Sound::Sound(const std::filesystem::path& file, std::string bytes) {
  constexpr int longest_unpacked = 10;
  Data data{file, 0, 0, {}, {}};
  {
    audio::Decoder decoder(bytes, file);
    data.rate = decoder.rate();
    data.length =
        decoder.length() == SF_COUNT_MAX ? audio::count_frames(bytes, file) : decoder.length();
    if (data.length <= longest_unpacked * data.rate) {
      data.frames = decoder.read(data.length);
      data.length = std::ssize(data.frames);
      bytes.clear();
    }
  }
  if (!bytes.empty()) data.packed = std::move(bytes);
  data_ = std::make_shared<const Data>(std::move(data));
}

double Sound::seconds() const {
  return static_cast<double>(data_->length) / data_->rate;
}

}  // namespace rhomb
