// Sound. With no audio device, or with a file missing, it is silent and the game goes on.
#pragma once

#include "platform/sdl.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

struct Mix_Chunk;

namespace hangtime {

class Audio {
public:
  /// Loads every WAV file in the folder, to be played by its name.
  explicit Audio(const std::filesystem::path& folder);
  ~Audio();
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;

  void play(std::string_view name);
  /// Loops it, unless it is playing already, and fades the last one out.
  void play_tune(std::string_view name);
  /// From 0 to 1.
  void set_volumes(double sounds, double music);

private:
  Subsystem subsystem_{SDL_INIT_AUDIO};
  bool open_ = false;
  std::map<std::string, Mix_Chunk*, std::less<>> clips_;
  Mix_Chunk* tune_ = nullptr;
  int tune_channel_ = 0;
  int music_volume_ = 0;
};

} // namespace hangtime
