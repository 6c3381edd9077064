#include "platform/audio.hpp"

#include <SDL_mixer.h>

namespace hangtime {
namespace {

/// One fades out while the other plays.
constexpr int tune_channels = 2;
constexpr int all_channels = 16;

} // namespace

Audio::Audio(const std::filesystem::path& folder) {
  constexpr int samples_of_delay = 512;
  open_ = subsystem_.started() && Mix_OpenAudio(44'100, AUDIO_S16SYS, 2, samples_of_delay) == 0;
  if (!open_) return;
  Mix_AllocateChannels(all_channels);
  Mix_ReserveChannels(tune_channels);
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    if (entry.path().extension() != ".wav") continue;
    if (Mix_Chunk* clip = Mix_LoadWAV(entry.path().string().c_str())) clips_[entry.path().stem().string()] = clip;
  }
}

Audio::~Audio() {
  if (!open_) return;
  Mix_HaltChannel(-1);
  for (const auto& [name, clip] : clips_) Mix_FreeChunk(clip);
  Mix_CloseAudio();
}

void Audio::play(std::string_view name) {
  if (const auto clip = clips_.find(name); clip != clips_.end()) Mix_PlayChannel(-1, clip->second, 0);
}

void Audio::play_tune(std::string_view name) {
  const auto clip = clips_.find(name);
  if (clip == clips_.end() || clip->second == tune_) return;
  tune_ = clip->second;
  Mix_FadeOutChannel(tune_channel_, 600);
  tune_channel_ = (tune_channel_ + 1) % tune_channels;
  Mix_PlayChannel(tune_channel_, tune_, -1);
  Mix_Volume(tune_channel_, music_volume_);
}

void Audio::set_volumes(double sounds, double music) {
  if (!open_) return;
  music_volume_ = static_cast<int>(music * MIX_MAX_VOLUME);
  Mix_Volume(tune_channel_, music_volume_);
  for (int channel = tune_channels; channel < all_channels; ++channel)
    Mix_Volume(channel, static_cast<int>(sounds * MIX_MAX_VOLUME));
}

} // namespace hangtime
