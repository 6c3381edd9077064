// Sound. With no audio device, or with a file missing, it is silent and the game goes on.
#pragma once

#include "platform/sdl.hpp"

#include <SDL_mixer.h>

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace hangtime {

class Audio {
public:
  /// Loads every WAV file in the folder, to be played by its name.
  explicit Audio(std::filesystem::path folder);
  ~Audio();
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;

  /// Moves to the default device when the one in use goes, or when the first one comes.
  void handle(const SDL_Event& event);
  /// Takes up the files that have come since the last look.
  void load_missing();
  void play(std::string_view name);
  /// Loops the Ogg file of that name, or the file at that absolute path, unless it is playing already.
  void play_tune(std::string_view name);
  /// From 0 to 1.
  void set_volumes(double sounds, double music);

private:
  void open();
  void close();
  void stop_tune();

  std::filesystem::path folder_;
  std::optional<Subsystem> subsystem_;
  bool open_ = false;
  std::map<std::string, Mix_Chunk*, std::less<>> clips_;
  std::string tune_;
  Mix_Music* music_ = nullptr;
  double sound_volume_ = 1;
  double music_volume_ = 0;
};

} // namespace hangtime
