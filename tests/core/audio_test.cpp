#include "rhomb/audio.hpp"

#include <cmath>
#include <numbers>

#include <gmock/gmock.h>

#include "rhomb/error.hpp"
#include "rhomb/scaling.hpp"
#include "support/files.hpp"

namespace rhomb::test {
namespace {

double wave_at(double seconds) {
  return 0.5 * std::sin(2 * std::numbers::pi * 220 * seconds);
}

/// One channel of that, in 16 bits.
std::string wav_of(int rate, int frames) {
  std::string bytes;
  const auto add = [&](long value, int count) {
    for (int i = 0; i < count; ++i) bytes += static_cast<char>(value >> 8 * i);
  };
  bytes += "RIFF";
  add(36 + 2L * frames, 4);
  bytes += "WAVEfmt ";
  for (const auto& [value, count] :
       {std::pair(16, 4), {1, 2}, {1, 2}, {rate, 4}, {2 * rate, 4}, {2, 2}, {16, 2}})
    add(value, count);
  bytes += "data";
  add(2L * frames, 4);
  for (int i = 0; i < frames; ++i) add(std::lround(32767 * wave_at(1.0 * i / rate)), 2);
  return bytes;
}

TEST(Mixer, PlaysAWaveAtItsPitchWhateverItsRateOrLength) {
  const Folder folder;
  for (const auto& [rate, seconds, pitch] :
       {std::tuple(48000, 1, 1.0), {22050, 1, 1.0}, {8000, 12, 1.5}}) {
    Mixer mixer;
    mixer.play(Sound(folder.write("a.wav", wav_of(rate, rate * seconds))),
               {.pan = -1, .pitch = pitch, .loops = true});
    std::vector<float> samples(2 * std::size_t{Mixer::frames_per_second} * 10);
    mixer.mix(samples);
    const double loudest = *std::ranges::max_element(samples);
    double worst = 0;
    for (std::size_t i = 1000; i < samples.size() / 2; ++i) {
      const double expected =
          2 * loudest * wave_at(pitch * static_cast<double>(i) / Mixer::frames_per_second);
      worst = std::max(
          {worst, std::abs(samples[2 * i] - expected), std::abs(double{samples[2 * i + 1]})});
    }
    EXPECT_GT(loudest, 0.45) << rate;
    EXPECT_LT(worst, 0.02) << rate;
  }
}

TEST(Mixer, AVoiceEndsByItselfOrWhenStoppedAndManyNeverPassFullScale) {
  const Folder folder;
  const Sound sound(folder.write("a.wav", wav_of(48000, 4800)));
  Mixer mixer;
  const VoiceId loop = mixer.play(sound, {.loops = true});
  VoiceId once{};
  for (int i = 0; i < 100; ++i) once = mixer.play(sound);
  std::vector<float> samples(20000);
  mixer.mix(samples);
  EXPECT_LE(*std::ranges::max_element(samples), 1);
  EXPECT_FALSE(mixer.is_playing(once));
  EXPECT_TRUE(mixer.is_playing(loop));
  mixer.stop(loop, 0.1);
  mixer.mix(samples);
  EXPECT_FALSE(mixer.is_playing(loop));
  EXPECT_EQ(samples.back(), 0);
}

TEST(Sound, TagsAroundItMakeNoDifference) {
  const Folder folder;
  const std::string tag = std::string("ID3\4\0\0\0\0\1\2", 10) + std::string(130, 'x');
  EXPECT_EQ(Sound(folder.write("a.wav", tag + wav_of(48000, 4800))).seconds(), 0.1);
  // Forty silent frames of MP3, at 128 kbit a second and 44,100 Hz.
  std::string frames;
  for (int i = 0; i < 40; ++i) frames += std::string("\xFF\xFB\x90") + std::string(414, '\0');
  EXPECT_NEAR(Sound(folder.write("a.mp3", tag + frames + "TAG" + std::string(125, 'x'))).seconds(),
              1.04, 0.05);
}

TEST(Sound, ABadFileIsNamed) {
  const Folder folder;
  EXPECT_THAT([&] { Sound(folder.write("a.wav", "no sound")); },
              testing::ThrowsMessage<Error>(testing::HasSubstr("a.wav: ")));
}

TEST(Scaling, AFrameIsCentredInItsWindow) {
  EXPECT_EQ(place_frame({320, 200}, {1000, 700}, Scaling::whole), (Rect{20, 50, 960, 600}));
  EXPECT_EQ(place_frame({320, 200}, {800, 700}, Scaling::fit), (Rect{0, 100, 800, 500}));
  EXPECT_EQ(place_frame({320, 200}, {160, 200}, Scaling::whole), (Rect{0, 50, 160, 100}));
  EXPECT_EQ(place_frame({320, 200}, {9, 7}, Scaling::stretch), (Rect{0, 0, 9, 7}));
}

}  // namespace
}  // namespace rhomb::test
