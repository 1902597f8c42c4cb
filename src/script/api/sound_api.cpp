// Sounds and music.

#include "script/api/api.hpp"
#include "script/vm/order.hpp"

namespace rhomb::script {

using game::Playback;

struct MusicOptions {
  double volume = 1;
  double fade = 1;
  std::string bus = "music";
};

void describe(Record<Playback>& record) {
  record.title("SoundOptions", "How a sound is played.");
  record.field(
      "volume", [](Playback& own) -> double& { return own.options.volume; },
      "The volume of the sound, from 0 to 4. Default: 1.");
  record.field(
      "pitch", [](Playback& own) -> double& { return own.options.pitch; },
      "How fast the sound plays. At 2 it is an octave higher. Default: 1.");
  record.field(
      "pan", [](Playback& own) -> double& { return own.options.pan; },
      "Where the sound is heard, from -1 for the left alone to 1 for the right. A place in a world "
      "overrules it. Default: 0.");
  record.field(
      "loop", [](Playback& own) -> bool& { return own.options.loops; },
      "With true, the sound repeats until it is stopped. Default: false.");
  record.field("range", &Playback::range,
               "How many cells the sound carries in a world. Default: 16.");
  record.field("bus", &Playback::bus,
               "The bus whose volume applies to it. Default: `\"effects\"`.");
}

void describe(Record<MusicOptions>& record) {
  record.title("MusicOptions", "How music is played.");
  record.field("volume", &MusicOptions::volume,
               "The volume of the music, from 0 to 4. Default: 1.");
  record.field("fade", &MusicOptions::fade,
               "The seconds that the music before it takes to die away. Default: 1.");
  record.field("bus", &MusicOptions::bus,
               "The bus whose volume applies to it. Default: `\"music\"`.");
}

namespace {

Voice play(Runtime& game, const std::string& file, const Playback& source) {
  return {game.host.sounds.play(game.assets.sound(file), source), source.options};
}

void setting(Binder<Voice>& voice, const char* name, double VoiceOptions::*member,
             const char* doc) {
  voice.field(
      name, doc, [member](const Voice& self) { return self.options.*member; },
      [member](Voice& self, Runtime& game, double value) {
        VoiceOptions options = self.options;
        options.*member = value;
        game.host.sounds.change(self.id, options);
        self.options = options;
      });
}

/// Sets those of a table that is the first argument, and pushes a table of all.
void exchange_volumes(game::Soundscape& sounds, lua_State* lua) {
  if (lua_istable(lua, 1)) {
    for_each_pair(lua, 1, [&] {
      const std::string bus = take<std::string>(lua, -2);
      at_place(bus, [&] { sounds.set_volume(bus, take<double>(lua, -1)); });
    });
  }
  lua_newtable(lua);
  for (const auto& [bus, volume] : sounds.buses()) {
    push(lua, bus);
    push(lua, volume);
    lua_rawset(lua, -3);
  }
}

}  // namespace

void bind_sound(Catalogue& all) {
  Binder<void> rhomb(all);
  rhomb.function("play(file, options)",
                 "Plays a WAV, Ogg, FLAC or MP3 file, or a sound of the last WAD that was opened.",
                 [](Runtime& game, const std::string& file, const Options<Playback>& source) {
                   return play(game, file, source);
                 });
  rhomb.function("music(file, options)",
                 "Plays a file over and over, in place of the last music; with nil, it ends the "
                 "music. The file that is already playing goes on, through a reload too.",
                 [](Runtime& game, const std::optional<std::string>& file,
                    const Options<MusicOptions>& options) {
                   game.play_music(file, options.volume, options.fade, options.bus);
                 });
  rhomb.field(
      "volume", "The volume of all sound, from 0 to 4. Default: 1.",
      [](Runtime& game) { return game.host.sounds.volume(); },
      [](Runtime& game, double volume) { game.host.sounds.set_volume(volume); });
  rhomb.function(
      "buses(volumes)",
      "Sets the volumes of buses, from 0 to 4, as `{ music = 0.5, voices = 1 }`, and "
      "returns those of all. A bus is a group of sounds. `effects` and `music` are there "
      "at first, at 1, and a new name makes another.",
      [](Runtime& game, lua_State* lua, const std::optional<Held<"table<string, number>">>&) {
        exchange_volumes(game.host.sounds, lua);
        return Pushed<"table<string, number>">();
      });
  Binder<WorldHandle>(all).function("play(file, place, options)",
                                    "Plays a sound at a place, as the world's first camera hears "
                                    "it. At a thing, the sound moves with that.",
                                    [](LuaWorld& self, Runtime& game, const std::string& file,
                                       const Place& place, Options<Playback> source) {
                                      source.stage = self.shared_stage();
                                      source.place = self.locate(place);
                                      if (const auto* thing = std::get_if<ThingHandle*>(&place))
                                        source.thing = self.id_of(**thing);
                                      return play(game, file, source);
                                    });

  Binder<Voice> voice(all,
                      "One playing of a sound. A script cannot ask whether it has ended, since "
                      "that would differ in a replay.");
  setting(voice, "volume", &VoiceOptions::volume, "The volume of this sound, from 0 to 4.");
  setting(voice, "pitch", &VoiceOptions::pitch,
          "How fast this sound plays. At 2 it is an octave higher.");
  setting(voice, "pan", &VoiceOptions::pan,
          "Where this sound is heard, from -1 for the left alone to 1 for the right.");
  voice.function("stop(seconds)", "Ends the sound at once, or fades it away in so many seconds.",
                 [](const Voice& self, Runtime& game, std::optional<double> seconds) {
                   game.host.sounds.mixer().stop(self.id, seconds.value_or(0));
                 });
}

}  // namespace rhomb::script
