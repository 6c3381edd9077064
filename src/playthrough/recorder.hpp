// Writes a playthrough's calls down, with values and never paths, so that the file stands alone.
#pragma once

#include "formats/input_script.hpp"
#include "formats/level_file.hpp"
#include "hangtime/state.hpp"
#include "playthrough/level_patch.hpp"

namespace hangtime {

/// The second added `edit_level`, and the third dials. A recording is written as the earliest that can hold it, so that
/// older releases play it if they can.
inline constexpr int recording_version = 3;
/// Goes up when a fault of movement is fixed for everyone. A recording that does not say has the first.
inline constexpr int movement_rules = 3;
inline constexpr std::string_view recording_format = "hangtime recording";

/// Four letters that sum up one row of the trace. Only what shows is summed, so that old recordings
/// still verify when `State` gains a field.
using Checksum = std::array<char, 4>;
Checksum checksum_of(const Player& player, Events events);

class Recorder {
public:
  Recorder() = default;
  /// The paths of maps are recorded from the folder of this file, and otherwise from the working folder.
  explicit Recorder(const std::filesystem::path& file) : folder_(file.parent_path()) {}

  void begin(const LevelFile& level, const Tuning& tuning);
  void tick(Buttons buttons, Checksum checksum);
  void restart();
  void give_up();
  void set_physics(const Tuning& before, const Tuning& after);
  void set_level(const LevelFile& level);
  void turn_dials(const DialSetting& setting);
  void place(Vec2 feet);
  void rewind(std::size_t ticks_before_newest);

  /// The file, as far as it has got. Unless the run is over, it says that it was cut short.
  [[nodiscard]] std::string text(bool is_over = true);
  /// True once calls are being dropped, because a longer file could not be read back.
  [[nodiscard]] bool is_full() const { return full_; }

private:
  void add(const std::string& call);
  void close_ticks();

  std::filesystem::path folder_;
  std::string calls_;
  /// As the last `set_level` or `edit_level` left it. Nothing after `begin`, and for a map.
  std::optional<LevelParts> level_;
  int version_ = 1;
  InputScript open_ticks_;
  std::string open_checksums_;
  /// Where the last call starts, if it is a rewind: scrubbing makes many, and only the last counts.
  std::optional<std::size_t> last_rewind_;
  bool full_ = false;
};

} // namespace hangtime
