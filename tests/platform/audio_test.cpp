#include "hangtime/signals.hpp"
#include "platform/audio.hpp"
#include "support/project.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>

namespace hangtime::test {
namespace {

void use_device(const std::filesystem::path& file) {
  for (const char* name : {"SDL_DISKAUDIOFILE", "SDL_AUDIO_DISK_OUTPUT_FILE"})
    SDL_setenv(name, file.string().c_str(), 1);
}

/// What SDL's disk driver heard in the time that `act` needs to sound. Until `act`, the device is `first`.
template <class Act> bool is_heard(Act act, std::string_view first = "heard.raw") {
  const Scratch scratch;
  const std::filesystem::path output = scratch / "heard.raw";
  SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
  use_device(scratch / first);
  {
    Audio audio{project_file("assets/sound")};
    use_device(output);
    act(audio);
    const std::uintmax_t enough = std::filesystem::file_size(output) + 40'000;
    while (std::filesystem::file_size(output) < enough) SDL_Delay(10);
  }
  std::ifstream file{output, std::ios::binary};
  return std::any_of(std::istreambuf_iterator<char>{file}, {}, [](char byte) { return byte != 0; });
}

TEST(Audio, SoundsAndTunesPlayAtTheirOwnVolumes) {
  const auto playing = [](double sounds, double music, bool tune) {
    return [=](Audio& audio) {
      audio.set_volumes(sounds, music);
      tune ? audio.play_tune("meadow") : audio.play("jump");
    };
  };
  EXPECT_TRUE(is_heard(playing(1, 0, false)));
  EXPECT_FALSE(is_heard(playing(0, 1, false)));
  EXPECT_TRUE(is_heard(playing(0, 1, true)));
}

TEST(Audio, TheTuneComesBackAtItsVolumeWhenTheDeviceChangesOrFirstAppears) {
  const auto after = [](Uint32 change, double volume) {
    return [=](Audio& audio) {
      audio.set_volumes(1, volume);
      audio.play_tune("meadow");
      SDL_Event event{};
      event.type = change;
      audio.handle(event);
    };
  };
  EXPECT_TRUE(is_heard(after(SDL_AUDIODEVICEREMOVED, 1), "headphones.raw"));
  EXPECT_FALSE(is_heard(after(SDL_AUDIODEVICEREMOVED, 0), "headphones.raw"));
  EXPECT_TRUE(is_heard(after(SDL_AUDIODEVICEADDED, 1), "no such folder/none.raw"));
}

#if SDL_MIXER_VERSION_ATLEAST(2, 6, 0)
TEST(Audio, EveryTuneLastsAMinuteAndAHalfAndTheAssetsStaySmall) {
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  const Audio open{project_file("assets/sound")};
  for (const std::string tune : {"title", "meadow", "grotto", "peaks", "works", "chase", "ending"}) {
    Mix_Music* music = Mix_LoadMUS(project_file("assets/sound/" + tune + ".ogg").string().c_str());
    ASSERT_NE(music, nullptr) << tune;
    EXPECT_GE(Mix_MusicDuration(music), 90) << tune;
    Mix_FreeMusic(music);
  }
  std::uintmax_t bytes = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(project_file("assets")))
    bytes += entry.is_regular_file() ? entry.file_size() : 0;
  EXPECT_LT(bytes, 6'000'000U);
}
#endif

TEST(Audio, EveryEventHasASound) {
  for (const std::string_view event : event_names)
    EXPECT_TRUE(exists(project_file("assets/sound/" + std::string(event) + ".wav"))) << event;
}

} // namespace
} // namespace hangtime::test
