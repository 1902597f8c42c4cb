// The gamepad and the sound device, by SDL's own stand-ins for them.

#include <SDL.h>
#include <gmock/gmock.h>

#include "rhomb/speaker.hpp"
#include "rhomb/window.hpp"

namespace rhomb::test {
namespace {

using testing::ElementsAre;

TEST(Devices, AGamepadsButtonsAndSticksHaveTheirNamesUntilItIsPulledOut) {
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  Window window({.size = {8, 8}, .vertical_sync = false});
  const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 4, 15, 0);
  SDL_Joystick* pad = SDL_JoystickOpen(device);
  ASSERT_NE(pad, nullptr) << SDL_GetError();
  window.poll();
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_Y, 1);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, -32767);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 13107);
  const Input& input = window.poll();
  EXPECT_THAT(input.pressed, ElementsAre("left stick up", "pad y"));
  EXPECT_THAT(input.pushed,
              ElementsAre(testing::Pair("left stick up", 1),
                          testing::Pair("right stick right", testing::DoubleNear(0.25, 0.01))));
  SDL_JoystickClose(pad);
  SDL_JoystickDetachVirtual(device);
  EXPECT_THAT(window.poll().held, testing::IsEmpty());
  SDL_ResetHint(SDL_HINT_VIDEODRIVER);
}

TEST(Devices, EachGamepadHasNamesOfItsOwn) {
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  Window window({.size = {8, 8}, .vertical_sync = false});
  const auto plug_in = [] {
    return SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 4, 15, 0));
  };
  SDL_Joystick* first = plug_in();
  SDL_Joystick* second = plug_in();
  EXPECT_THAT(window.poll().gamepads, ElementsAre(1, 2));
  for (SDL_Joystick* pad : {first, second})
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
  SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_LEFTX, 32767);
  EXPECT_THAT(window.poll().aliases.pressed,
              ElementsAre("pad 1 a", "pad 2 a", "pad 2 left stick right"));
  SDL_JoystickClose(first);
  SDL_JoystickDetachVirtual(0);
  const Input& input = window.poll();
  EXPECT_THAT(input.gamepads, ElementsAre(2));
  EXPECT_THAT(input.held, ElementsAre("left stick right", "pad a"));
  EXPECT_THAT(input.aliases.held, ElementsAre("pad 2 a", "pad 2 left stick right"));
  SDL_JoystickClose(second);
  SDL_JoystickDetachVirtual(0);
  SDL_ResetHint(SDL_HINT_VIDEODRIVER);
}

TEST(Devices, TextComesInOrderWithRepeatsAndOnlyWhenAskedFor) {
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
  Window window({.size = {8, 8}, .vertical_sync = false});
  EXPECT_FALSE(SDL_IsTextInputActive());
  const auto backspace = [](std::uint8_t repeat) {
    SDL_Event event{.type = SDL_KEYDOWN};
    event.key.state = SDL_PRESSED;
    event.key.repeat = repeat;
    event.key.keysym.scancode = SDL_SCANCODE_BACKSPACE;
    event.key.keysym.sym = SDLK_BACKSPACE;
    SDL_PushEvent(&event);
  };
  backspace(0);
  EXPECT_THAT(window.poll().typed, testing::IsEmpty());
  window.start_text_input();
  SDL_Event composing{.type = SDL_TEXTEDITING};
  std::ranges::copy(std::string("ゆう"), std::data(composing.edit.text));
  SDL_PushEvent(&composing);
  EXPECT_EQ(window.poll().composition, "ゆう");
  SDL_Event text{.type = SDL_TEXTINPUT};
  std::ranges::copy(std::string("勇"), std::data(text.text.text));
  SDL_PushEvent(&text);
  backspace(1);
  backspace(1);
  const Input& input = window.poll();
  EXPECT_THAT(input.typed,
              ElementsAre(Typed{"勇"}, Typed{"", "backspace"}, Typed{"", "backspace"}));
  EXPECT_THAT(input.pressed, testing::IsEmpty());
  EXPECT_EQ(input.composition, "");
  window.set_clipboard("épée");
  EXPECT_EQ(window.clipboard(), "épée");
  SDL_ResetHint(SDL_HINT_VIDEODRIVER);
}

TEST(Devices, ASpeakerPlaysItsMixerOrWithNoDeviceDoesNothing) {
  Mixer mixer;
  const VoiceId voice = mixer.play(Sound(RHOMB_EXAMPLES "/../games/island/sound/chop.wav"));
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "none", SDL_HINT_OVERRIDE);
  EXPECT_FALSE(Speaker(mixer).has_device());
  EXPECT_TRUE(mixer.is_playing(voice));

  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
  const Speaker speaker(mixer);
  for (int wait = 0; wait < 3000 && mixer.is_playing(voice); ++wait) SDL_Delay(10);
  EXPECT_FALSE(mixer.is_playing(voice));
  SDL_ResetHint(SDL_HINT_AUDIODRIVER);
}

}  // namespace
}  // namespace rhomb::test
