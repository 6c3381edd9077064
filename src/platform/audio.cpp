#include "platform/audio.hpp"

#include "formats/paths.hpp"
#include "platform/desktop.hpp"

#include <system_error>
#include <utility>

namespace hangtime {
namespace {

constexpr int all_channels = 16;

int mixer_volume(double volume) { return static_cast<int>(volume * MIX_MAX_VOLUME); }

} // namespace

Audio::Audio(std::filesystem::path folder) : folder_(std::move(folder)) {
  silence_alsa();
  subsystem_.emplace(SDL_INIT_AUDIO);
  open();
}

Audio::~Audio() { close(); }

/// The clips are loaded each time, because the mixer converts them for the device.
void Audio::open() {
  constexpr int samples_of_delay = 512;
  open_ = subsystem_->started() && Mix_OpenAudio(44'100, AUDIO_S16SYS, 2, samples_of_delay) == 0;
  if (!open_) return;
  Mix_AllocateChannels(all_channels);
  set_volumes(sound_volume_, music_volume_);
  load_missing();
}

void Audio::load_missing() {
  if (!open_) return;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, error)) {
    const std::string name = utf8_of(entry.path().stem());
    if (entry.path().extension() != ".wav" || clips_.contains(name)) continue;
    if (Mix_Chunk* clip = Mix_LoadWAV(utf8_of(entry.path()).c_str())) clips_[name] = clip;
  }
  if (music_ == nullptr) play_tune(std::exchange(tune_, {}));
}

void Audio::close() {
  if (!std::exchange(open_, false)) return;
  Mix_HaltChannel(-1);
  stop_tune();
  for (const auto& [name, clip] : std::exchange(clips_, {})) Mix_FreeChunk(clip);
  Mix_CloseAudio();
}

void Audio::handle(const SDL_Event& event) {
  const bool lost = event.type == SDL_AUDIODEVICEREMOVED;
  const bool found = event.type == SDL_AUDIODEVICEADDED && !open_;
  if (!(lost || found) || event.adevice.iscapture != 0) return;
  close();
  open();
}

void Audio::play(std::string_view name) {
  if (const auto clip = clips_.find(name); clip != clips_.end()) Mix_PlayChannel(-1, clip->second, 0);
}

void Audio::play_tune(std::string_view name) {
  if (name == tune_) return;
  tune_ = name;
  if (!open_) return;
  stop_tune();
  const std::filesystem::path named = path_from(tune_);
  music_ = Mix_LoadMUS(utf8_of(named.is_absolute() ? named : folder_ / (tune_ + ".ogg")).c_str());
  if (music_ != nullptr) Mix_FadeInMusic(music_, -1, 200);
}

void Audio::stop_tune() {
  Mix_HaltMusic();
  if (music_ != nullptr) Mix_FreeMusic(std::exchange(music_, nullptr));
}

void Audio::set_volumes(double sounds, double music) {
  sound_volume_ = sounds;
  music_volume_ = music;
  if (!open_) return;
  Mix_VolumeMusic(mixer_volume(music));
  Mix_Volume(-1, mixer_volume(sounds));
}

} // namespace hangtime
